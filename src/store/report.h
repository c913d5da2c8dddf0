/* The shape of the whole history, read from indexes alone. */
#pragma once

#include "model/calendar.h"
#include "store/store.h"

/* The date of the first or the last finished battle that has one; else UNDATED. */
Date report_edge(Store *store, gboolean last);
/* How many finished battles lie from `from` to before `to`. */
int report_count(Store *store, Date from, Date to);
/* The numbers of the battles that were fought at the table, of Id, oldest first; the open one is
 * last. The caller frees the array. */
GArray *report_fought(Store *store);
