/* Dates as they are typed. */
#pragma once

#include "model/names/keyword.h"
#include "model/time/calendar.h"

/* Which number of 3/4/1372 is the day. */
typedef enum { ORDER_UNKNOWN = UNKNOWN, ORDER_DMY, ORDER_MDY } DateOrder;
extern Keyword DATE_ORDERS[];

/* What reading a date needs to know, and what it found out. */
typedef struct {
    const Calendar *calendar;
    Date today;
    DateOrder order;
    gboolean full_years; /* refuse no year, or one of two digits: a spreadsheet may have cut it */
    gboolean coming;     /* a day with no year is the next such day, and not the most recent */
    DateOrder shown;     /* out: the only order in which the text is a date, if it has two */
    gboolean ambiguous;  /* out: refused for want of an order */
} DateReader;

#define DATE_READER(in, on)                                                                        \
    {                                                                                              \
        .calendar = (in), .today = (on), .order = ORDER_UNKNOWN                                    \
    }

/* Reads any spelling that docs/calendars.md lists. A time of day after it is ignored. */
gboolean date_parse(DateReader *reader, const char *text, Date *date, GError **error);
/* Reads 3, 3d, 2w, 1m or 1y, or the same with the word in full. */
gboolean span_parse(const char *text, int *count, Span *span, GError **error);
/* A month's or festival's name as dates are matched against it: letters alone, folded. */
char *date_word_key(Arena *arena, const char *name);
