/* Entering, correcting and removing battles. */
#pragma once

#include "campaign/battles/participants.h"

/* What the GM says of a battle. NULL, UNDATED and UNKNOWN leave a thing as it is. */
typedef struct {
    const char *name;
    Date date;
    const char *place, *foe, *notes; /* "" clears */
    int minor;
    GPtrArray *namings;             /* of Naming: by Result, or by Side for a battle to be fought */
    GPtrArray *attackers, *dropped; /* of Naming */
    GPtrArray *without;             /* of strings */
    gboolean create;
    const char *before; /* a battle of the same date */
} BattleForm;

Battle *campaign_record(Campaign *campaign, const BattleForm *form, GError **error);
Battle *campaign_correct(Campaign *campaign, const char *name, const BattleForm *form,
                         GError **error);
/* Takes an exact name or a number, and returns what was removed. */
Battle *campaign_erase(Campaign *campaign, const char *name, GError **error);
BattleStory *campaign_story(Campaign *campaign, const char *name, GError **error);

/* For this folder: a battle that is not saved yet, with the form's name, date and texts. */
Battle *record_start(Campaign *campaign, const BattleForm *form, GError **error);
/* For this folder: writes the form's texts and its mark of minor to the battle. */
void record_describe(Battle *battle, const BattleForm *form);
/* For this folder: gives `who` a result, adding them to the battle if they are not in it. */
Participant *record_result(Campaign *campaign, Battle *battle, Id who, const char *name,
                           Result result);
