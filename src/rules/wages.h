/* What a follower is owed. Nothing is stored payday by payday: paydays are counted from the terms,
 * so a century costs what a day does, and a day at a time owes the same as all at once. */
#pragma once

#include "model/ledger.h"

/* The wages on the day `today`, from a list of WageTerms, oldest first, and the ledger, which
 * holds the payments, the neglect checks and any time out of service. */
Wages wages_read(const Calendar *calendar, const GPtrArray *terms, const GPtrArray *ledger,
                 Date today);
/* The day `count` periods after `from`. */
Date wages_payday(const Calendar *calendar, Date from, int period, gint64 count);
