/* Who was in a battle, with which result and on which side, as the GM says after the fact. */
#pragma once

#include "campaign/campaign.h"
#include "model/battle/battle.h"
#include "model/battle/battle_form.h"

/* Applies the form's results, attackers and drops to the battle, which is not saved here. */
gboolean results_give(Campaign *campaign, Battle *battle, const BattleForm *form, GError **error);
