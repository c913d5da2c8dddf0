/* Morale scores by creature. */
#pragma once

#include "model/battle/creature.h"
#include "model/morale/system.h"
#include "store/failure.h"

/* The one under that key which was imported or, if `played`, last played; else NULL. */
Creature *bestiary_find(Store *store, const char *rules, const char *key, gboolean played);

void bestiary_put(Store *store, const Creature *creature, gboolean played);
/* Works out every key again, for a file of an older format. */
void bestiary_rekey(Store *store);

/* Those that were imported for one system, or with NULL for any, of Creature, by name. */
GPtrArray *bestiary_all(Store *store, const char *rules);
