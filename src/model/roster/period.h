/* The pay period that a wage can name. */
#pragma once

#include "base/arena.h"
#include "base/number.h"

/* Parts a wage such as "25 gp/mo" or "5 sp a day" into its sum and its period, which is a number of
 * days, PERIOD_MONTH, or UNKNOWN where it names none. `week` is the calendar's. */
gboolean wage_split(Arena *arena, const char *text, int week, const char **sum, int *period,
                    GError **error);
/* "month", "day" or "10 days". */
const char *period_name(Arena *arena, int period);
/* "0.50/day", as wage_split reads it. */
const char *wage_with_period(Arena *arena, Money sum, int period);
