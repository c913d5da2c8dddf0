/* Whole copies of a campaign file. */
#pragma once

#include "base/arena.h"

/* A name for a backup of `path`, beside it, that nothing has. */
char *backup_name(Arena *arena, const char *path);
/* Copies the campaign at `path` as it stands at one moment, never over an existing file. */
gboolean backup_copy(Arena *arena, const char *path, const char *copy, GError **error);
/* Checks `copy`, keeps what is at `path` aside, and puts the copy there. `aside` is set to where
 * the former went, or to NULL if there was nothing. */
gboolean backup_restore(Arena *arena, const char *path, const char *copy, const char **aside,
                        GError **error);
