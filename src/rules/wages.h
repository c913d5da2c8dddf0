/* What a follower is owed. Nothing is stored payday by payday: paydays are counted from the terms,
 * so a century costs what a day does, and a day at a time owes the same as all at once. */
#pragma once

#include "model/roster/ledger.h"

/* The wages of a person or a unit on the day `today`, from a list of WageTerms, oldest first, and
 * a ledger that has been counted. A payday costs what the ledger shows at the start of that day. */
Wages wages_read(const Calendar *calendar, Kind kind, const GPtrArray *terms,
                 const GPtrArray *ledger, Date today);
/* The day `count` periods after `from`. */
Date wages_payday(const Calendar *calendar, Date from, int period, gint64 count);

/* The terms that hold at the end of the day `on`, with what they take from earlier ones filled in.
 * Their payday is UNDATED where there is no wage. */
WageTerms wages_terms_on(const Calendar *calendar, const GPtrArray *terms, Date on);
