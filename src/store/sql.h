/* The GM's own SQL. */
#pragma once

#include "model/results/results.h"
#include "store/store.h"

/* Runs one statement that only reads; anything else is refused before it runs. */
gboolean sql_select(Store *store, const char *sql, const RowSink *sink, GError **error);
