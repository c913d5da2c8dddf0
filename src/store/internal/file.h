/* The file beneath a Store: connecting, versions and copies. For the files of this folder alone. */
#pragma once

#include "store/internal/query.h"

/* "MSTR" */
enum { APPLICATION_ID = 0x4D535452 };

/* A Store with a connection and no transaction; look at its failure. Unless the mode is
 * STORE_CREATE, a file whose header is not a campaign's is refused before SQLite sees it. */
Store *file_connect(Arena *arena, const char *path, StoreMode mode);
/* The format's version. Fails the store if the file is newer than this program, or cut off. */
int file_version(Store *store);
/* The version that this program writes. */
int file_latest_version(void);
/* Runs the migrations after version `from`, in the caller's transaction. */
void file_run_migrations(Store *store, int from);
/* Backs up an older file and migrates it, in a transaction of its own. */
void file_migrate(Store *store);
/* Copies what `from` reads to a new file, never over an existing one. `from` is not writing. */
gboolean file_copy(Store *from, const char *copy, GError **error);
/* A name beside `path` that nothing has: campaign-LABEL-20260131-204500.db. */
char *file_spare_name(Arena *arena, const char *path, const char *label);

/* Starts recording the changes of a STORE_WRITE transaction (undo.c). */
void undo_watch(Store *store);
/* Logs `command`, and keeps what was recorded as a step. Does neither if that is nothing. */
void undo_record(Store *store, const char *command);
/* Adds the SQL function holds(text, key): whether the text's key contains `key` (history.c). */
void history_add_functions(Store *store);
