/* The campaign file, open for one command, which is one transaction.
 *
 * Like a stdio stream, a Store remembers its first failure. After one, loads return blank records
 * and empty lists, saves do nothing, and the transaction cannot commit. So the other headers of
 * this folder have no error results: store_sound and store_commit report for all of them. */
#pragma once

#include "base/arena.h"

typedef struct Store Store;

typedef enum {
    STORE_READ,
    STORE_WRITE,  /* the changes become one step that undo can take back */
    STORE_REWIND, /* the changes are logged, but are no step: undo and redo themselves */
    STORE_CREATE, /* a new file, which appears whole on commit, and never over another */
} StoreMode;

/* Opens `path` and begins the transaction. A foreign, damaged or newer file is refused untouched;
 * an older one is backed up and migrated first. Records come from `arena`. */
Store *store_open(Arena *arena, const char *path, StoreMode mode, GError **error);
/* Rolls back whatever was not committed. */
void store_close(Store *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Store, store_close)

/* Where store_open kept the file as it was before migrating it; else NULL. */
const char *store_migration_backup(const Store *store);
/* FALSE, with the first failure, if there has been one. */
gboolean store_sound(const Store *store, GError **error);
/* Fails the store for something that muster would never have written, pointing to `doctor`. */
void store_damaged(Store *store, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Logs `command`, if anything changed, and commits. */
gboolean store_commit(Store *store, const char *command, GError **error);

/* A part of the transaction that can be taken back alone. They may nest. */
void store_attempt(Store *store);
void store_attempt_end(Store *store, gboolean keep);
