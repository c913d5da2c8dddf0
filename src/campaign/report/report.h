/* Gathering the records that the chronicle and the vault are written from. */
#pragma once

#include "campaign/campaign.h"
#include "model/results/report.h"

Chronicle *campaign_report(Campaign *campaign, const ReportQuery *query, GError **error);

/* What a vault knows the campaign by. For the GM that is its identity. The players get nothing
 * random, and so only a digest of how it was started. */
const char *campaign_tag(Campaign *campaign, gboolean for_players);

/* Whether the campaign has someone or a battle of that name, secret or not, or once had. */
gboolean campaign_has_known(Campaign *campaign, const char *name);
