/* A henchman's morale number over time. */
#include "present/entries.h"
#include "present/report/parts.h"

enum { MOST_STEPS = 20, CHART_HEIGHT = 112 };

/* An entry of the ledger as it is drawn and listed. */
typedef struct {
    const Step *step;
    int number, change; /* he leaves at the number that he had */
    char letter; /* of its point; 0 if it has none, as it left the number and the service alone */
    double x;
} Turning;

static GPtrArray *latest_turnings(Arena *arena, const GPtrArray *story)
{
    GPtrArray *turnings = arena_list(arena);
    char letter = 'A';
    int number = 0;
    FOR_EACH (const Step, step, story) {
        const Step *before = step_at ? story->pdata[step_at - 1] : step;
        int change = step->liege && before->liege ? step->morale_number - before->morale_number : 0;
        number = step->liege ? step->morale_number : number;
        if (step_at + MOST_STEPS < story->len)
            continue;
        Turning *turning = ARENA_NEW(arena, Turning);
        *turning = (Turning){step, number, change};
        if (!turnings->len || change || !step->liege != !before->liege)
            turning->letter = letter++;
        g_ptr_array_add(turnings, turning);
    }
    return turnings;
}

static const char *turning_class(const Turning *turning)
{
    if (!turning->change)
        return "even";
    return turning->change > 0 ? "rise" : "fall";
}

static Shape turning_shape(const Turning *turning)
{
    if (!turning->change)
        return turning->step->liege ? SHAPE_CIRCLE : SHAPE_CROSS;
    return turning->change > 0 ? SHAPE_UP : SHAPE_DOWN;
}

/* By date up to today; or evenly, where dates would not tell them apart. Returns the axis' name. */
static const char *place_turnings(const Chart *chart, const GPtrArray *turnings)
{
    Date from = ((const Turning *)turnings->pdata[0])->step->date;
    Date to = chart->doc->world->today;
    gboolean dated = from != UNDATED && from < to;
    FOR_EACH (Turning, turning, turnings)
        turning->x = dated ? chart_date_x(chart, from, to, turning->step->date)
                           : 100 * (turning_at + 0.5) / turnings->len;
    if (dated)
        chart_dates(chart, from, to);
    return dated ? "Date" : "Entries, in order";
}

/* The line breaks while he serves nobody. */
static void draw_line(const Chart *chart, const GPtrArray *turnings)
{
    FOR_EACH (const Turning, turning, turnings) {
        const Turning *next =
            turning_at + 1 < turnings->len ? turnings->pdata[turning_at + 1] : NULL;
        if (!turning->step->liege)
            continue;
        chart_line(chart, "number", turning->x, turning->number, next ? next->x : 100,
                   turning->number);
        if (next && next->change)
            chart_line(chart, "number", next->x, turning->number, next->x, next->number);
    }
}

/* A letter for which there is no room is left off: the list has them in order. */
static void draw_points(const Chart *chart, const GPtrArray *turnings)
{
    FOR_EACH (const Turning, turning, turnings) {
        if (!turning->letter)
            continue;
        chart_point(chart, turning_class(turning), turning_shape(turning), turning->x,
                    turning->number, doc_plain(chart->doc, entry_text(chart->doc, turning->step)));
        chart_label(chart, "letter", turning->x, turning->number, turning->change >= 0,
                    (char[]){turning->letter, 0});
    }
}

static void draw_story(Document *doc, const Profile *profile, const GPtrArray *turnings)
{
    Chart chart = {doc, G_MAXINT, G_MININT, CHART_HEIGHT};
    FOR_EACH (const Turning, turning, turnings) {
        chart.low = MIN(chart.low, turning->number - 1);
        chart.high = MAX(chart.high, turning->number + 1);
    }
    /* Room for the letters. */
    double margin = (chart.high - chart.low) / 8;
    chart.low -= margin;
    chart.high += margin;
    html(doc, "<figure>\n");
    chart_open(&chart, "story",
               arena_printf(doc->arena, "The morale number of %s over time", profile->sheet->name),
               "Morale number");
    chart_levels(&chart);
    const char *measure = place_turnings(&chart, turnings);
    draw_line(&chart, turnings);
    draw_points(&chart, turnings);
    chart_close(&chart, measure);
    html(doc, "</figure>\n");
}

static void list_story(Document *doc, const GPtrArray *turnings)
{
    html(doc, "<table class='ledger'>\n");
    FOR_EACH (const Turning, turning, turnings) {
        const Step *step = turning->step;
        html(doc, "<tr><th>%s</th><td>%s<small>%s", (char[]){turning->letter, 0},
             doc_plain(doc, entry_text(doc, step)), doc_day(doc, step->date));
        if (step->entry->note)
            html(doc, " · <i>%s</i>", doc_plain(doc, step->entry->note));
        html(doc, "</small></td><td class='%s'>%s</td></tr>\n", turning_class(turning),
             step->liege ? html_number(doc, step->morale_number, FALSE) : "");
    }
    html(doc, "</table>\n");
}

void report_loyalty(const Teller *page, const Profile *profile)
{
    Document *doc = page->doc;
    GPtrArray *story = arena_list(doc->arena);
    FOR_EACH (Step, step, profile->story)
        if (step->entry && entry_is_numbered(step->entry) && step->entry->kind != ENTRY_PAY)
            g_ptr_array_add(story, step);
    if (!story->len)
        return;
    Excerpt turnings = {latest_turnings(doc->arena, story), (int)story->len};
    draw_story(doc, profile, turnings.items);
    list_story(doc, turnings.items);
    report_left_out(page, &turnings, "latest", "entries", "henchman show");
    const Step *last = story->pdata[story->len - 1];
    if (last->liege && last->morale_number != profile->morale->total)
        html(doc,
             "<p class='untested'>These entries come to %d. The rest of today’s %d is in the table "
             "above, and comes from things that pass, such as a liege’s fortune.</p>\n",
             last->morale_number, profile->morale->total);
}
