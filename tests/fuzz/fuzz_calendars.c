#include "fuzz.h"

#include "model/time/calendar_file.h"

#include <string.h>

void fuzz(Arena *arena, const char *bytes, gsize size)
{
    GError *error = NULL;
    const Calendar *calendar = calendar_parse(arena, bytes, size, &error);
    if (!fuzz_done(calendar != NULL, &error))
        return;
    const char *text = calendar_text(arena, calendar);
    const Calendar *again = calendar_parse(arena, text, strlen(text), &error);
    g_assert_no_error(error);
    g_assert_cmpstr(calendar_text(arena, again), ==, text);

    /* The last day of each part, in a year that the input chooses. */
    int year = (int)size - 100;
    for (int place = 1; place <= calendar->part_count; place++) {
        int days = calendar_part_days(calendar, year, place);
        if (days == 0)
            continue;
        Date date = date_make(year, place, days);
        fuzz_check_date(arena, calendar, date);
        Date next = calendar_add(calendar, date, 1, SPAN_DAYS);
        g_assert_cmpint(calendar_day_number(calendar, next), ==,
                        calendar_day_number(calendar, date) + 1);
        g_assert_true(calendar_has(calendar, calendar_add(calendar, date, 1, SPAN_MONTHS)));
    }
}
