/* What recording a battle and fighting one share. */
#pragma once

#include "campaign/internal/context.h"
#include "model/battle_form.h"

/* A battle that is not saved yet, with the form's name, date and texts. */
Battle *battle_start(Campaign *campaign, const BattleForm *form, GError **error);
/* Writes the form's texts and its mark of minor to the battle. */
void battle_describe(Battle *battle, const BattleForm *form);
/* Gives `who` a result, adding them to the battle if they are not in it. */
Participant *battle_give_result(Campaign *campaign, Battle *battle, Id who, const char *name,
                                Result result);
