/* The user's own words for what a cell means: --value TEXT=MEANING. */
#pragma once

#include "base/arena.h"

typedef struct {
    const char *typed; /* all of it, for messages */
    const char *key;
    const char *meaning;
} Value;

/* Of Value, from strings; `typed` may be NULL. Refuses a text that is given two meanings. */
GPtrArray *values_parse(Arena *arena, const GPtrArray *typed, GError **error);
/* What `cell` was said to mean, or NULL. Case does not count, and 1.0 is 1. */
const char *values_meaning(Arena *arena, const GPtrArray *values, const char *cell);
