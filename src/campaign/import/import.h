/* Taking what an import has read into the campaign.
 *
 * Both count what they did in `report`, leave out what is bad, and list the bad rows that only the
 * campaign can tell. It is for the caller to commit in spite of those, or not. */
#pragma once

#include "campaign/campaign.h"
#include "model/results/import.h"

gboolean campaign_import_battles(Campaign *campaign, BattleBatch *batch, NameRules rules,
                                 ImportReport *report, GError **error);
/* `rows` are of RosterRow. */
gboolean campaign_import_roster(Campaign *campaign, Role role, const GPtrArray *rows,
                                NameRules rules, ImportReport *report, GError **error);
