/* A look at the file that cannot change it, and does not keep anyone waiting. */
#pragma once

#include "model/morale/shelf.h"
#include "store/store.h"

/* Opens `path` for reading. NULL if that would take a recovery, a migration or a wait, or if it is
 * no sound campaign. */
Store *completion_open(Arena *arena, const char *path, Systems systems);
/* What names_beginning gives, but quick too where few fit among very many leaders. */
GPtrArray *completion_names(Store *store, const char *key, int sorts, gboolean active_only,
                            int limit);
/* Up to `limit` names of battles, as strings: those whose key begins with `key`, or with "" the
 * latest. */
GPtrArray *completion_battles(Store *store, const char *key, int limit);
