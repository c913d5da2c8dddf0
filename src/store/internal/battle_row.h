/* Reading a battle, with everyone who was in it. */
#pragma once

#include "model/battle/battle.h"
#include "store/internal/query.h"

/* Of the table `battle b`. */
#define BATTLE_COLUMNS                                                                             \
    "b.id, b.name, b.date, b.position, b.minor, b.place, b.foe, b.notes, b.secret, b.typed, "      \
    "b.groups, b.ended "

/* The battle in the present row of a query for BATTLE_COLUMNS. `names` keeps each participant's
 * name by id from one battle to the next, and frees them; it may be NULL. */
Battle *battle_row_read(const Query *row, GHashTable *names);
