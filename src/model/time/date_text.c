#include "model/time/date_text.h"

#include <stdlib.h>

char *date_code(Arena *arena, const Calendar *calendar, Date date)
{
    if (date == UNDATED)
        return NULL;
    int year = date_year(date);
    int place = date_place(date);
    if (place == 0)
        return arena_printf(arena, "%d", year);
    const char *sign = year < 0 ? "-" : "";
    const CalendarPart *part = &calendar->parts[place - 1];
    if (part->festival)
        return arena_printf(arena, "%s%04d-%s-%02d", sign, abs(year), part->name, date_day(date));
    return arena_printf(arena, "%s%04d-%02d-%02d", sign, abs(year),
                        calendar_month_number(calendar, place), date_day(date));
}

/* `width` is the least figures that a bare year has. */
static const char *year_words(Arena *arena, const Calendar *calendar, int year, int width)
{
    const char *before =
        calendar->era_before || g_ascii_strcasecmp(calendar->name, "gregorian") != 0
            ? calendar->era_before
            : "BC";
    const char *era = year < 0 ? before : calendar->era;
    return era ? arena_printf(arena, "%.*d %s", width, abs(year), era)
               : arena_printf(arena, "%.*d", width, year);
}

const char *date_words(Arena *arena, const Calendar *calendar, Date date)
{
    if (date == UNDATED)
        return "undated";
    int place = date_place(date);
    /* A year is padded to the width of a three-digit day, which would be read as the year. */
    const char *year = year_words(arena, calendar, date_year(date), date_day(date) > 99 ? 3 : 1);
    if (place == 0)
        return year;
    const char *name = calendar->parts[place - 1].name;
    return calendar_is_one_day(calendar, place)
               ? arena_printf(arena, "%s %s", name, year)
               : arena_printf(arena, "%d %s %s", date_day(date), name, year);
}
