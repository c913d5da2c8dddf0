#include "fuzz.h"
#include "model/time/date_reader.h"

void fuzz(Arena *arena, const char *bytes, gsize size)
{
    static Keyword calendars[] = {"gregorian", "harptos", "greyhawk", NULL};
    GError *error = NULL;
    if (!fuzz_is_text(bytes, size))
        return;
    int count = 0;
    Span span = SPAN_DAYS;
    if (fuzz_done(span_parse(bytes, &count, &span, &error), &error))
        g_assert_cmpint(count, >=, 0);

    for (Keyword *name = calendars; *name; name++) {
        const Calendar *calendar = fuzz_calendar(*name);
        for (int order = ORDER_UNKNOWN; order <= ORDER_MDY; order++) {
            DateReader reader = DATE_READER(calendar, UNDATED);
            reader.order = (DateOrder)order;
            Date date = UNDATED;
            if (fuzz_done(date_parse(&reader, bytes, &date, &error), &error))
                fuzz_check_date(arena, calendar, date);
        }
    }
}
