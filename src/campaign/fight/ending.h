/* The bookkeeping at the end of a battle. */
#pragma once

#include "campaign/campaign.h"
#include "model/battle/battle_form.h"

/* Each of `winners` and `losers`, which are strings, is a side or anyone on it. With no winners,
 * every side that has not lost wins; with neither, it is a draw. The form gives notes, minor and
 * secret, and `recovery` may override the setting. */
Ending *campaign_end(Campaign *campaign, const GPtrArray *winners, const GPtrArray *losers,
                     const BattleForm *form, Duration recovery, GError **error);
/* Drops the open battle with its checks, and changes nobody. */
Ending *campaign_abandon(Campaign *campaign, GError **error);
