/* What the libFuzzer targets share. Each asserts what its parser promises, beside not crashing. */
#pragma once

#include "model/time/calendar.h"

/* A target's one function. `bytes` ends in a NUL past its `size`. */
void fuzz(Arena *arena, const char *bytes, gsize size);

/* Whether `bytes` could be an argument or a cell: both are UTF-8 before any parser sees them. */
gboolean fuzz_is_text(const char *bytes, gsize size);
/* Asserts that a call either succeeded or said why not, in UTF-8. Clears `error`. */
gboolean fuzz_done(gboolean done, GError **error);
/* A built-in calendar, loaded once. */
const Calendar *fuzz_calendar(const char *name);
/* Asserts that the calendar has `date`, and that both its spellings read back as it. */
void fuzz_check_date(Arena *arena, const Calendar *calendar, Date date);
