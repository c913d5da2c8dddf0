/* Gathering the records that the chronicle and the vault are written from. */
#pragma once

#include "campaign/campaign.h"
#include "model/report.h"

typedef struct {
    gboolean for_players; /* it then has no secrets, and the campaign must be a snapshot */
    gboolean whole;       /* has none of the limits of one page */
    Date since, until;    /* UNDATED leaves a bound off */
    const char *about;    /* a name or a faction as it is typed, or NULL */
} ReportQuery;

Chronicle *campaign_report(Campaign *campaign, const ReportQuery *query, GError **error);
