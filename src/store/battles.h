/* Battles, one at a time. */
#pragma once

#include "model/battle/battle.h"
#include "store/store.h"

gboolean battles_exist(Store *store, Id number);
/* The first battle with that key and date and a number over `after`, or 0. */
Id battles_named_on(Store *store, const char *key, Date date, Id after);
/* With its participants. */
Battle *battles_load(Store *store, Id number);
const char *battles_name(Store *store, Id number);
/* The date's number and the name that it was first entered with. */
const char *battles_first_name(Store *store, Id number);
/* Up to `limit` battles, newest first, whose key is `key`; or else, unless `exact`, has a word
 * that begins with it. */
GPtrArray *battles_matching(Store *store, const char *key, gboolean exact, int limit);
/* The name that is nearest to `key`, if any is near; else NULL. */
const char *battles_nearest(Store *store, const char *key);
/* Finished ones. */
int battles_count(Store *store);

/* Saves the battle and its participants. A new one gets its number, and is last of its date. */
void battles_save(Store *store, Battle *battle);
/* Writes a battle that has its number and is not in the file; `key` is its name's. */
void battles_insert(Store *store, const Battle *battle, const char *key);
/* Moves `battle` to just before `other`, of the same date. */
void battles_reorder(Store *store, const Battle *battle, const Battle *other);
/* Removes it and its story; no entry may point to it. Its checks stay with those who made them,
 * unless `without_trace`, which also gives its number back. */
void battles_remove(Store *store, Id number, gboolean without_trace);

/* The days on which it has checks or arrivals, in order, as an array of Date that the caller frees.
 */
GArray *battles_days(Store *store, Id number);
/* Moves those of one day to another. A check that is in a ledger keeps the date of its entry. */
void battles_move_day(Store *store, Id number, Date from, Date to);
