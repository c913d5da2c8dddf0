#include "render/html_chart.h"

#include "model/results/report.h"

enum { HEAD_ROOM = 30, FOOT_ROOM = 42, TICK = 4, TICK_LABEL = 14, AXIS_LABEL = 32, LEVEL_GAP = 7 };
/* As many as fit a phone. */
enum { MOST_LEVELS = 5, MOST_YEARS = 5, MOST_MONTHS = 4, MONTH_LETTERS = 3 };

/* In pixels: the least width of a chart between its margins, and the most that text takes. */
enum { NARROWEST_PLOT = 205, LETTER_WIDTH = 8, LINE_HEIGHT = 16, LABEL_OFFSET = 15 };

typedef struct {
    double middle, width, y;
} Room;

/* Takes the room that centred text needs, if it is free. */
static gboolean take_room(const Chart *chart, double x, double y, const char *text)
{
    Room *room = ARENA_NEW(chart->doc->arena, Room);
    *room = (Room){x * NARROWEST_PLOT / 100, terminal_width(text) * LETTER_WIDTH + 2, y};
    FOR_EACH (const Room, taken, chart->labels)
        if (ABS(taken->y - y) < LINE_HEIGHT &&
            ABS(taken->middle - room->middle) < (taken->width + room->width) / 2)
            return FALSE;
    g_ptr_array_add(chart->labels, room);
    return TRUE;
}

void chart_open(Chart *chart, const char *class, const char *summary, const char *measure)
{
    chart->labels = arena_list(chart->doc->arena);
    html(chart->doc, "<svg class='chart %s' height='%d' role='img' aria-label='%s'>\n", class,
         HEAD_ROOM + chart->height + FOOT_ROOM, summary);
    chart_text(chart, "measure upright", 0, 0, HEAD_ROOM / 3.0, measure);
}

void chart_close(const Chart *chart, const char *measure)
{
    chart_line(chart, "axis", 0, chart->low, 100, chart->low);
    chart_text(chart, "measure", 50, 0, chart_y(chart, chart->low) + AXIS_LABEL, measure);
    html(chart->doc, "</svg>\n");
}

double chart_y(const Chart *chart, double value)
{
    double below = chart->high - CLAMP(value, chart->low, chart->high);
    return HEAD_ROOM + chart->height * below / (chart->high - chart->low);
}

void chart_level(const Chart *chart, double at, int value)
{
    chart_line(chart, "rule", 0, at, 100, at);
    chart_text(chart, "grade", 0, -LEVEL_GAP, chart_y(chart, at),
               html_number(chart->doc, value, FALSE));
}

void chart_levels(const Chart *chart)
{
    int step = round_step((int)(chart->high - chart->low), MOST_LEVELS);
    for (int value = (int)floor_divide((int)chart->low, step) * step; value <= chart->high;
         value += step)
        if (value >= chart->low)
            chart_level(chart, value, value);
}

void chart_tick(const Chart *chart, double x, const char *label)
{
    double foot = chart_y(chart, chart->low);
    if (!take_room(chart, x, foot + TICK_LABEL, label))
        return;
    html(chart->doc, "<line class='axis' x1='%.1f%%' x2='%.1f%%' y1='%.1f' y2='%.1f'/>", x, x, foot,
         foot + TICK);
    chart_text(chart, "tick", x, 0, foot + TICK_LABEL, label);
}

void chart_line(const Chart *chart, const char *class, double x1, double value1, double x2,
                double value2)
{
    html(chart->doc, "<line class='%s' x1='%.1f%%' x2='%.1f%%' y1='%.1f' y2='%.1f'/>\n", class, x1,
         x2, chart_y(chart, value1), chart_y(chart, value2));
}

void chart_box(const Chart *chart, const char *class, double x1, double x2, double low, double high,
               const char *title)
{
    html(chart->doc, "<rect class='%s' x='%.2f%%' width='%.2f%%' y='%.1f' height='%.1f'>", class,
         x1, x2 - x1, chart_y(chart, high), chart_y(chart, low) - chart_y(chart, high));
    if (title)
        html(chart->doc, "<title>%s</title>", title);
    html(chart->doc, "</rect>\n");
}

static const char *const PATHS[] = {[SHAPE_CIRCLE] = "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
                                    [SHAPE_SQUARE] = "M-4.5-4.5h9v9h-9z",
                                    [SHAPE_DIAMOND] = "M0-6.5 6.5 0 0 6.5-6.5 0z",
                                    [SHAPE_UP] = "M0-7 6.5 4.5h-13z",
                                    [SHAPE_DOWN] = "M0 7 6.5-4.5h-13z",
                                    [SHAPE_CROSS] =
                                        "M0-3 4-7 7-4 3 0 7 4 4 7 0 3-4 7-7 4-3 0-7-4-4-7z"};

void chart_sample(Document *doc, const char *class, Shape shape)
{
    html(doc,
         "<svg viewBox='-18 -8 36 16' aria-hidden='true'><line class='%s' x1='-17' x2='17'/><path "
         "class='%s' fill='currentColor' d='%s'/></svg>",
         class, class, PATHS[shape]);
}

void chart_point(const Chart *chart, const char *class, Shape shape, double x, double value,
                 const char *title)
{
    html(chart->doc,
         "<svg class='point %s' x='%.1f%%' y='%.1f'><path d='%s'><title>%s</title></path></svg>\n",
         class, x, chart_y(chart, value), PATHS[shape], title);
}

void chart_text(const Chart *chart, const char *class, double x, int shift, double y,
                const char *text)
{
    html(chart->doc, "<text class='%s' x='%.1f%%' dx='%d' y='%.1f' dy='.35em'>%s</text>\n", class,
         x, shift, y, text);
}

void chart_label(const Chart *chart, const char *class, double x, double value, gboolean above,
                 const char *text)
{
    for (int side = above ? -1 : 1, tries = 0; tries < 2; side = -side, tries++) {
        double y = chart_y(chart, value) + side * LABEL_OFFSET;
        gboolean inside = y >= HEAD_ROOM - TICK && y <= chart_y(chart, chart->low) - TICK;
        if (inside && take_room(chart, x, y, text)) {
            chart_text(chart, class, x, 0, y, text);
            return;
        }
    }
}

static gint64 day_of(const Chart *chart, Date date)
{
    const Calendar *calendar = &chart->doc->world->calendar;
    return calendar_day_number(calendar, calendar_first_day(calendar, date));
}

double chart_date_x(const Chart *chart, Date from, Date to, Date date)
{
    gint64 days = day_of(chart, to) - day_of(chart, from);
    return days > 0 ? 100.0 * (double)(day_of(chart, date) - day_of(chart, from)) / (double)days
                    : 50;
}

static gboolean lies_within(const Chart *chart, Date from, Date to, Date date)
{
    return day_of(chart, date) >= day_of(chart, from) && day_of(chart, date) <= day_of(chart, to);
}

static GArray *year_ticks(const Chart *chart, Date from, Date to)
{
    GArray *ticks = g_array_new(FALSE, FALSE, sizeof(Date));
    int step = round_step(date_year(to) - date_year(from), MOST_YEARS);
    for (int year = date_year(from); year <= MIN(date_year(to), YEAR_MOST); year++) {
        Date tick = date_make(year, 0, 0);
        if (year % step == 0 && lies_within(chart, from, to, tick))
            g_array_append_val(ticks, tick);
    }
    return ticks;
}

static GArray *month_ticks(const Chart *chart, Date from, Date to)
{
    const Calendar *calendar = &chart->doc->world->calendar;
    GArray *ticks = g_array_new(FALSE, FALSE, sizeof(Date));
    for (int year = date_year(from); year <= MIN(date_year(to), YEAR_MOST); year++)
        for (int place = 1; place <= calendar->part_count; place++) {
            Date tick = date_make(year, place, 1);
            if (!calendar->parts[place - 1].festival && lies_within(chart, from, to, tick))
                g_array_append_val(ticks, tick);
        }
    return ticks;
}

/* "1372", or "Mar 1372" */
static const char *tick_label(const Document *doc, Date tick)
{
    if (!date_place(tick))
        return doc_day(doc, tick);
    g_autofree char *month = g_strdup(doc->world->calendar.parts[date_place(tick) - 1].name);
    if (g_utf8_strlen(month, -1) > MONTH_LETTERS + 1)
        *g_utf8_offset_to_pointer(month, MONTH_LETTERS) = '\0';
    return arena_printf(doc->arena, "%s %d", month, date_year(tick));
}

void chart_dates(const Chart *chart, Date from, Date to)
{
    g_autoptr(GArray) ticks = year_ticks(chart, from, to);
    guint every = 1;
    if (ticks->len < 2) {
        g_array_unref(ticks);
        ticks = month_ticks(chart, from, to);
        every = (ticks->len + MOST_MONTHS - 1) / MOST_MONTHS;
    }
    double y = chart_y(chart, chart->low) + TICK_LABEL;
    if (ticks->len >= 2) {
        for (guint i = 0; i < ticks->len; i += every) {
            Date tick = g_array_index(ticks, Date, i);
            chart_tick(chart, chart_date_x(chart, from, to, tick), tick_label(chart->doc, tick));
        }
    } else if (day_of(chart, from) == day_of(chart, to)) {
        chart_tick(chart, 50, doc_day(chart->doc, to));
    } else {
        const char *start = doc_day(chart->doc, from);
        const char *end = doc_day(chart->doc, to);
        chart_text(chart, "start", 0, 0, y, start);
        if ((terminal_width(start) + terminal_width(end)) * (LETTER_WIDTH - 1) < NARROWEST_PLOT)
            chart_text(chart, "end", 100, 0, y, end);
    }
}
