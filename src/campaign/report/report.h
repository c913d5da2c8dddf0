/* Gathering the records that the chronicle and the vault are written from. */
#pragma once

#include "campaign/campaign.h"
#include "model/report.h"

Chronicle *campaign_report(Campaign *campaign, const ReportQuery *query, GError **error);
