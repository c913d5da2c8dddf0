/* Like a stdio stream, a Store remembers its first failure. After one, loads return blank records
 * and empty lists, saves do nothing, and the transaction cannot commit. So the other headers of
 * this folder have no error results: store_sound and store_commit report for all of them. */
#pragma once

#include "base/arena.h"
#include "model/notice.h"

typedef struct Store Store;

/* FALSE, with the first failure, if there has been one. */
gboolean store_sound(const Store *store, GError **error);
/* Fails the store for something that muster would never have written, pointing to `doctor`. It
 * takes a kind of notice and its values. */
#define store_damaged(store, ...) store_fail_damaged(store, NOTICE(__VA_ARGS__))
void store_fail_damaged(Store *store, const Notice *damage);
/* What that was given, if it is why the store has failed; else NULL. */
const Notice *store_damage(const Store *store);
/* For damage that keeps `doctor` too from opening the file: the way out is then a backup. */
void store_point_to_restore(Store *store);
