/* Morale scores by creature. */
#pragma once

#include "model/morale/system.h"
#include "store/failure.h"

/* The score under that key which was imported or, if `played`, last played; else NO_SCORE. */
int bestiary_score(Store *store, const char *rules, const char *key, gboolean played);

void bestiary_put(Store *store, const System *system, const char *name, int morale,
                  gboolean played);

/* Those that were imported for one system, or with NULL for any, of Creature, by name. */
GPtrArray *bestiary_all(Store *store, const char *rules);
