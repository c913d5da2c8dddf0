/* The tables of the players' view.
 *
 * Temporary tables and views of the same names stand in front of the campaign's own, for this
 * connection alone. So every query reads the players' view without knowing it, and the file is not
 * touched. */
#pragma once

#include "base/number.h"
#include "store/failure.h"

/* Chooses the sheets that the view will have. With `factions`, a list of strings, those are only
 * the people and units that may belong to one of them, or be in `battles`, a list of ids; with
 * NULL, everyone. Returns, as a list of ids, those whose ledgers may differ from the truth. */
GPtrArray *players_choose(Store *store, const GPtrArray *factions, const GPtrArray *battles);

/* Of Sighting, in order: the fights in which the players saw the unit for what it is. */
GPtrArray *players_sightings(Store *store, Id unit);

/* The ids of the last `count` battles that are over and not secret, the latest first. */
GPtrArray *players_latest_battles(Store *store, int count);

/* Enters the view. The ledgers that players_choose returned are empty, until players_fill gives
 * them. */
void players_enter(Store *store);

/* An entry with no id is given one, and a place after the entry at its position. */
void players_fill(Store *store, Id who, const GPtrArray *entries, const GPtrArray *terms);

/* Takes a unit that the players do not know of out of the view. */
void players_drop(Store *store, Id unit);

/* Strips the entries of the GM's words, and makes the view read-only. */
void players_finish(Store *store);
