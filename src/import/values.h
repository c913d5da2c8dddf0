/* The user's own words for what a cell means: --value TEXT=MEANING. */
#pragma once

#include "base/arena.h"
#include "model/results/import.h"

typedef struct {
    const char *typed; /* all of it, for messages */
    const char *key;
    const char *meaning;
    gboolean used;
} Value;

/* Of Value, from strings; `typed` may be NULL. Refuses a text that is given two meanings. */
GPtrArray *values_parse(Arena *arena, const GPtrArray *typed, GError **error);
/* The one that is about `cell`, or NULL. Case does not count, and 1.0 is 1. */
Value *values_find(Arena *arena, const GPtrArray *values, const char *cell);
/* Returns its meaning, and notes that it has been of use. */
const char *value_use(Value *value);
/* Warns of each that has been of none. */
void values_warn_of_unused(const GPtrArray *values, ImportReport *report);

/* What a word that muster does not know may mean among `words`, for the GM to confirm; NULL if it
 * has no idea. */
const char *values_guess(Arena *arena, const char *cell, Keyword *words);
