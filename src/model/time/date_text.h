/* Dates as they are printed. */
#pragma once

#include "model/time/calendar.h"

/* For JSON and CSV: "1372-03-14", "0591-Needfest-03" or "-216"; NULL if undated. */
char *date_code(Arena *arena, const Calendar *calendar, Date date);
/* For people: "14 March 1372", "Midwinter 1372", "216 BC" or "undated". */
const char *date_words(Arena *arena, const Calendar *calendar, Date date);
