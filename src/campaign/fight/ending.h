/* The bookkeeping at the end of a battle. */
#pragma once

#include "campaign/campaign.h"
#include "model/battle/battle_form.h"

/* Each of `winners`, which are strings, is a side or anyone on it; with none, it is a draw. The
 * form gives notes, minor and secret, and `recovery` may override the setting. */
Ending *campaign_end(Campaign *campaign, const GPtrArray *winners, const BattleForm *form,
                     Duration recovery, GError **error);
/* Drops the open battle with its checks, and changes nobody. */
Ending *campaign_abandon(Campaign *campaign, GError **error);
