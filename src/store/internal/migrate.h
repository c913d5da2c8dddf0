/* Bringing a file up to the latest format. Each works in a transaction of its own. */
#pragma once

#include "store/internal/connection.h"

/* Leaves a copy of the file beside it first. */
void migrate_file(Store *store);
/* For a temporary copy of a file of that `version`. */
void migrate_copy(Store *store, int version);
