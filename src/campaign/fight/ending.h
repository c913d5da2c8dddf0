/* The bookkeeping at the end of a battle. */
#pragma once

#include "campaign/campaign.h"
#include "model/battle_form.h"

/* `winner` is a side or anyone on it, and NULL for a draw. The form gives notes and minor. */
Ending *campaign_end(Campaign *campaign, const char *winner, const BattleForm *form,
                     GError **error);
/* Drops the open battle with its checks, and changes nobody. */
Ending *campaign_abandon(Campaign *campaign, GError **error);
