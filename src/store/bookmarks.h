/* Each party's own today. The one that is playing has the campaign's. */
#pragma once

#include "model/time/calendar.h"
#include "store/failure.h"

/* The party's today, or UNDATED if it has not played. A party of 0 stands for the time before any
 * did. */
Date bookmarks_day(Store *store, Id party);
void bookmarks_save(Store *store, Id party, Date day);

/* Makes `party` the one that is playing. */
void bookmarks_take_up(Store *store, Id party);

/* Of PartyDate, by name: every party that has played. */
GPtrArray *bookmarks_all(Store *store);

/* From now on, changes to today and to how sheets stand are for this connection alone, and never
 * reach the file. */
void bookmarks_borrow(Store *store);
