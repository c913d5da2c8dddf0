/* Telling whether the journal that a crash left behind belongs to the file beside it.
 *
 * SQLite ties a journal to its database by name alone. If a sync client has since put a newer copy
 * under that name, rolling the journal back would ruin it. So every change writes a stamp in the
 * file, which holds the random number in its own journal's header. The journal then belongs to the
 * file only if the file has the stamp from before that change, or the one that the change wrote. */
#pragma once

#include "store/failure.h"

/* Stamps the change that is under way. It must come before any changed page reaches the file. */
void crash_stamp(Store *store);
/* A restore brings the backup's own stamp, so an empty file beside the campaign vouches for its
 * journal instead. */
void crash_vouch(Store *store);
/* Removes that file, unless the journal is still there. The connection must be closed. */
void crash_end_vouching(Store *store);

/* Whether the transaction has changed any page yet. */
gboolean crash_has_journal(Store *store);

/* Sets aside, with a notice, a journal that is another file's. Where there is no telling, it keeps
 * a copy of the file as it is found. The connection must not have read anything yet. */
void crash_examine(Store *store, int wait_ms);
