/* Temporary tables that stand in front of the campaign's own, under the same names.
 *
 * Every query of this connection then reads and writes those without knowing it, and the file is
 * not touched. */
#pragma once

#include "store/failure.h"

/* Lets a connection that only reads make them. It cannot be used again for a later command. */
void shadow_begin(Store *store);

/* Makes one from the `rows` of a table, which is a condition in SQL. All three texts are constants.
 */
void shadow_table(Store *store, const char *table, const char *key, const char *rows);
