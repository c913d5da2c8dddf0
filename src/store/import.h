/* Appending many battles at once. They bypass the changeset, which would triple the memory that a
 * large import takes: its undo step holds their numbers and a digest instead, and cannot be redone.
 */
#pragma once

#include "model/battle/battle.h"
#include "store/store.h"

/* Until bulk_end, nothing may be changed but through bulk_add. */
void bulk_begin(Store *store);
/* Appends the battle, whose name has the key `key`, under the next number. */
void bulk_add(Store *store, Battle *battle, const char *key);
void bulk_end(Store *store);
/* Deletes `count` battles from the number `first`; FALSE if they are no longer as they were added.
 */
gboolean bulk_remove(Store *store, Id first, int count, guint32 digest);
