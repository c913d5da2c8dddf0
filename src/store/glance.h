/* A look at the file that cannot change it, and does not keep anyone waiting. */
#pragma once

#include "store/store.h"

/* Opens `path` for reading. NULL if that would take a recovery, a migration or a wait, or if it is
 * no sound campaign. */
Store *glance_open(Arena *arena, const char *path);
/* Up to `limit` names of battles, as strings: those whose key begins with `key`, or with "" the
 * latest. */
GPtrArray *glance_battles(Store *store, const char *key, int limit);
