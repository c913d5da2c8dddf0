/* Like a stdio stream, a Store remembers its first failure. After one, loads return blank records
 * and empty lists, saves do nothing, and the transaction cannot commit. So the other headers of
 * this folder have no error results: store_sound and store_commit report for all of them. */
#pragma once

#include "base/arena.h"

typedef struct Store Store;

/* FALSE, with the first failure, if there has been one. */
gboolean store_sound(const Store *store, GError **error);
/* Fails the store for something that muster would never have written, pointing to `doctor`. */
void store_damaged(Store *store, const char *format, ...) G_GNUC_PRINTF(2, 3);
