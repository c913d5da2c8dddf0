/* The flags that describe a battle, for the commands that fight one and those that record one. */
#pragma once

#include "api/call.h"
#include "model/battle/battle_form.h"

#define DESCRIBING_FLAGS                                                                           \
    {"without", "WHO", "leave out a leader or a party member who would otherwise come along"},     \
        {"date", "DATE", "the date on which it was fought"},                                       \
        {"place", "PLACE", "where it was fought"}, ALIAS("at", "PLACE", "place"), MARK_FLAGS
#define MARK_FLAGS                                                                                 \
    {"minor", NULL, "it is too small to make anyone Lucky or Unlucky"},                            \
    {                                                                                              \
        "secret", NULL, "keep it out of everything that is made for the players"                   \
    }

/* Reads whichever of them the command has. `name` is the flag or argument with the battle's name,
 * or NULL; each flag of `groups` names those of the group with its index. */
BattleForm call_battle_form(Call *call, const char *name, Keyword *groups);
/* Each of `texts` as a Naming of `group`, added to `namings`. */
void add_namings(Call *call, GPtrArray *namings, const GPtrArray *texts, int group);
