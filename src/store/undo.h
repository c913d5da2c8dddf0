/* The log of commands, and taking them back. store_commit records both; nothing else needs to. */
#pragma once

#include "model/results/results.h"
#include "store/store.h"

/* How many steps there are to undo, or to redo. */
int undo_available(Store *store, gboolean redo);
/* Undoes the latest step, or redoes the one last undone, and returns its line of the log. Refuses
 * where the file no longer fits the step. There must be one. */
LogLine *undo_step(Store *store, gboolean redo, GError **error);
/* The latest `limit` lines, newest first, of LogLine. */
GPtrArray *undo_log(Store *store, int limit);
