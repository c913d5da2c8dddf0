/* Entering, correcting and removing battles. */
#pragma once

#include "campaign/campaign.h"
#include "model/battle/battle_form.h"

Battle *campaign_record(Campaign *campaign, const BattleForm *form, GError **error);
Battle *campaign_correct(Campaign *campaign, const char *name, const BattleForm *form,
                         GError **error);
/* Takes an exact name or a number, and returns what was removed. */
Battle *campaign_remove_battle(Campaign *campaign, const char *name, GError **error);
BattleStory *campaign_story(Campaign *campaign, const char *name, GError **error);
