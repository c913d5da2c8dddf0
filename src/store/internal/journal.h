/* The files that SQLite keeps beside a database: after a crash, it needs them to recover.
 *
 * SQLite ties them to the database by name alone, and would play them into any file of that name.
 * They lie beside a link's target, and not beside the link. */
#pragma once

#include "base/arena.h"

/* Whether the database at `path` has any, or would have if it were there. */
gboolean journals_exist(Arena *arena, const char *path);
/* Gives those of the name `from` to the name `to`. A failure leaves its cause in errno. */
gboolean journals_move(Arena *arena, const char *from, const char *to);

/* A name beside `path` that no file or journal has: campaign-LABEL-20260131-204500.db. */
char *spare_name(Arena *arena, const char *path, const char *label);
