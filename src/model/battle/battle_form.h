/* A battle as it is typed, before its names are found. */
#pragma once

#include "model/battle/battle.h"

/* A WHO as typed, and the side or the result that it was given. */
typedef struct {
    const char *text;
    int group;
} Naming;

/* What the GM says of a battle. NULL, UNDATED and UNKNOWN leave a thing as it is. */
typedef struct {
    const char *name;
    Date date, ended;
    const char *place, *foe, *notes; /* "" clears */
    int minor, secret;
    GPtrArray *namings; /* of Naming: by Result, or by Stance for a battle to be fought */
    GPtrArray *attackers, *dropped; /* of Naming */
    GPtrArray *without;             /* of strings */
    gboolean create;
    gboolean also;      /* it is opened beside another of the same party */
    GPtrArray *losses;  /* of Naming, by Fall: "pikes=17" */
    GPtrArray *hidden;  /* of strings: the WHOs that the players are not to see */
    GPtrArray *seen_as; /* of strings: WHO=NAME */
    Disguise disguise;  /* of all who arrive */
    const char *before; /* a battle of the same date */
} BattleForm;
