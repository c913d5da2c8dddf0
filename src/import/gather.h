/* Gathering rows into battles, each where it first appears. */
#pragma once

#include "model/results/import.h"

/* A battle's date or number where its cell could not be read. */
enum { UNREAD = -1 };

typedef enum { DETAIL_PLACE, DETAIL_FOE, DETAIL_NOTES, DETAIL_COUNT } Detail;

typedef struct Gathering Gathering;

Gathering *gathering_new(BattleBatch *batch);
void gathering_free(Gathering *gathering);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Gathering, gathering_free)

/* Both take the name, key, date and number of `heading`, and return a battle that is good until
 * the next call. A new one has UNKNOWN for `minor`. */
BatchBattle *gathering_add(Gathering *gathering, const BatchBattle *heading);
/* The battle with that key, date and number, added if it is new. What is UNREAD is taken to match
 * the row before or after, so that a slip in one row marks the battle that it belongs to. */
BatchBattle *gathering_find(Gathering *gathering, const BatchBattle *heading);

/* Adds to a detail of the battle, unless it says that already. */
gboolean gathering_detail(Gathering *gathering, BatchBattle *battle, Detail detail,
                          const char *cell, GError **error);
/* Ends the gathering: details are whole, and nothing is left UNREAD or UNKNOWN. */
void gathering_finish(Gathering *gathering);
