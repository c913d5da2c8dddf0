/* Connecting to a database. Each of the three ways returns a Store that has no transaction yet, and
 * that may have failed. */
#pragma once

#include "store/internal/query.h"

/* "MSTR" */
enum { APPLICATION_ID = 0x4D535452 };

/* A file whose header is not a campaign's is refused before SQLite sees it. */
Store *connection_open(Arena *arena, const char *path);
/* An empty draft, which connection_publish makes the file at `path`. It has the permissions of the
 * file `like`, unless that is NULL. */
Store *connection_create(Arena *arena, const char *path, const char *like);
/* An empty database that nobody else can see, and that is gone when it is closed. Messages call it
 * `title`. */
Store *connection_temporary(Arena *arena, const char *title);

/* Rolls back whatever was not committed. */
void connection_close(Store *store);
typedef Store Connection;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Connection, connection_close)

/* Gives a finished draft its name, never over another file. Journals that a crashed file of that
 * name left behind are first set aside, with a notice. */
gboolean connection_publish(Store *store, GError **error);

/* The format's version. Fails the store if the file is newer than this program, or cut off. */
int connection_version(Store *store);
/* The version that this program writes. */
int latest_version(void);

/* Takes a file out of WAL mode, unless it is read-only or in use; `in_wal` then says how it stands.
 * There must be no transaction. */
void connection_leave_wal(Store *store);

/* A commit can fail at its very last step, when the change is already in the file. This words its
 * failure by what was then found there. */
typedef enum { SAVED_NOT, SAVED_PERHAPS, SAVED_SURELY } Saved;
void connection_explain(GError **failure, Saved saved);
