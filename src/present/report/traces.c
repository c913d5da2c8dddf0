/* Morale through a battle. Forces that hold a score are drawn together over their conditions, and
 * those that roll under a number each alone, since each has a number of its own. */
#include "present/morale.h"
#include "present/report/parts.h"
#include "present/words/words.h"

/* More lines than this on one chart are a tangle. Each has its own shape, dashes and colour. */
enum { LINES_A_CHART = SHAPE_UP + 1 };
/* The scores that a chart always shows, and those that it stops at. */
enum { SCORE_LOW = -15, SCORE_HIGH = 35, SCORE_LOWEST = -30, SCORE_HIGHEST = 50, SCORE_MARGIN = 3 };
enum { PIXELS_A_SCORE = 6, PANEL_HEIGHT = 96 };
/* Percentages of a chart's width. */
enum { START_WIDTH = 16, OPENINGS_APART = 3 };
enum { GAP = 8 };

/* The start has a fixed share of the width, and the moments share the rest. A fraction lies
 * between two. */
static double moment_x(const PlayedBattle *played, double moment)
{
    if (moment == 0)
        return START_WIDTH / 2.0;
    return START_WIDTH + (100 - START_WIDTH) * (moment - 0.5) / played->moments->len;
}

/* The openings of a chart's lines stand side by side, so that equal scores do not hide each other.
 */
static double reading_x(const PlayedBattle *played, const MoralePoint *reading, guint line)
{
    return reading->moment ? moment_x(played, reading->moment) : OPENINGS_APART * (line + 1);
}

static const char *line_class(const Document *doc, guint line)
{
    return arena_printf(doc->arena, "force-%u", line + 1);
}

static int round_at(const PlayedBattle *played, guint moment)
{
    return ((const Event *)played->moments->pdata[moment - 1])->round;
}

static void draw_rounds(const Chart *chart, const PlayedBattle *played)
{
    guint last = played->moments->len;
    chart_tick(chart, moment_x(played, 0), "start");
    for (guint first = 1, end = 1; first <= last; first = ++end) {
        while (end < last && round_at(played, end + 1) == round_at(played, first))
            end++;
        double edge = moment_x(played, first - 0.5);
        double middle = moment_x(played, (first + end) / 2.0);
        chart_line(chart, "rule round", edge, chart->low, edge, chart->high);
        chart_tick(chart, middle, number_text(chart->doc->arena, round_at(played, first)));
    }
}

static const char *reading_title(const Document *doc, const MoralePoint *reading)
{
    const Event *event = reading->event;
    if (!event->check)
        return notice_text(doc->arena, event->notice);
    return arena_printf(doc->arena, "%s, round %d, %s", event->name, event->round,
                        check_summary(doc, event->check, &event->outcome));
}

/* "wiped out" or the like; NULL for a force that fought to the end. */
static const char *fate_of(const MoraleLine *trace)
{
    return trace->ending ? trace->ending->fate : NULL;
}

/* Where a force's line stops: just after it was last heard of, if it did not last the battle. */
static double end_x(const PlayedBattle *played, const MoraleLine *trace)
{
    if (!fate_of(trace))
        return 100;
    return trace->last_moment ? moment_x(played, trace->last_moment + 0.5) : START_WIDTH;
}

/* "wiped out", "ended steady", "last check: fighting" */
static const char *ending_text(Document *doc, const PlayedBattle *played, const MoraleLine *trace)
{
    const Event *last =
        ((const MoralePoint *)trace->readings->pdata[trace->readings->len - 1])->event;
    if (fate_of(trace))
        return fate_of(trace);
    if (trace->ending)
        return arena_printf(doc->arena, "%s %s", played->story.open ? "now" : "ended",
                            trace->ending->outcome.id);
    return last->check ? arena_printf(doc->arena, "last check: %s", last->outcome.id)
                       : "made no check";
}

/* A score holds until just before the next. */
static void draw_course(const Chart *chart, const PlayedBattle *played, const MoraleLine *trace,
                        guint line)
{
    const char *class = line_class(chart->doc, line);
    const MoralePoint *held = trace->readings->pdata[0];
    double x = reading_x(played, held, line);
    FOR_EACH (const MoralePoint, reading, trace->readings) {
        if (reading == held || !reading->lasts)
            continue;
        double turn = MAX(x, moment_x(played, reading->moment - 1));
        chart_line(chart, class, x, held->value, turn, held->value);
        x = reading_x(played, reading, line);
        chart_line(chart, class, turn, held->value, x, reading->value);
        held = reading;
    }
    double end = end_x(played, trace);
    chart_line(chart, class, x, held->value, end, held->value);
    if (fate_of(trace))
        chart_point(chart, arena_printf(chart->doc->arena, "%s fate", class), SHAPE_CROSS, end,
                    held->value,
                    arena_printf(chart->doc->arena, "%s: %s", trace->name, fate_of(trace)));
}

/* A score is written on the side that its line does not come from. */
static void draw_readings(const Chart *chart, const PlayedBattle *played, const MoraleLine *trace,
                          guint line)
{
    Document *doc = chart->doc;
    const char *class = line_class(doc, line);
    int held = G_MININT;
    FOR_EACH (const MoralePoint, reading, trace->readings) {
        int value = reading->value;
        double x = reading_x(played, reading, line);
        chart_point(chart, reading->lasts ? class : arena_printf(doc->arena, "%s hollow", class),
                    (Shape)line, x, value, reading_title(doc, reading));
        if (reading->moment || value > chart->high || value < chart->low)
            chart_label(chart, arena_printf(doc->arena, "%s value", class), x, value, value > held,
                        html_number(doc, value, FALSE));
        held = reading->lasts ? value : held;
    }
}

static void draw_conditions(const Chart *chart, const System *system)
{
    double top = chart->high;
    for (const Verdict *band = system->results; band->id; band++) {
        double foot = MAX(band->least - 0.5, chart->low);
        chart_box(chart, arena_printf(chart->doc->arena, "band %s", band->id), 0, 100, foot, top,
                  NULL);
        chart_text(chart, "condition", 0, 0, chart_y(chart, (foot + top) / 2), band->id);
        /* Each edge is numbered as the rules' table has it: by the score that is farther from 0. */
        if (band[1].id)
            chart_level(chart, foot, band->least < 0 ? band->least - 1 : band->least);
        top = foot;
    }
}

/* Each force's line, its whole name, and how it ended. */
static void write_legend(Document *doc, const PlayedBattle *played, const GPtrArray *traces)
{
    html(doc, "<ul class='legend'>\n");
    FOR_EACH (const MoraleLine, trace, traces) {
        const char *class = line_class(doc, trace_at);
        html(doc, "<li>");
        chart_sample(doc, class, (Shape)trace_at);
        html(doc, "<p><b class='%s'>%s</b> %s</p></li>\n", class, trace->name,
             ending_text(doc, played, trace));
    }
    html(doc, "</ul>\n");
}

static Chart scores_chart(Document *doc, const GPtrArray *traces)
{
    Chart chart = {doc, SCORE_LOW, SCORE_HIGH};
    FOR_EACH (const MoraleLine, trace, traces)
        FOR_EACH (const MoralePoint, reading, trace->readings) {
            chart.low = CLAMP(reading->value - SCORE_MARGIN, SCORE_LOWEST, chart.low);
            chart.high = CLAMP(reading->value + SCORE_MARGIN, chart.high, SCORE_HIGHEST);
        }
    chart.height = (int)(chart.high - chart.low) * PIXELS_A_SCORE;
    return chart;
}

static void draw_scores(Document *doc, const PlayedBattle *played, const GPtrArray *traces)
{
    Chart chart = scores_chart(doc, traces);
    GPtrArray *names = arena_list(doc->arena);

    FOR_EACH (const MoraleLine, trace, traces)
        g_ptr_array_add(names, (char *)trace->name);
    html(doc, "<figure>\n");
    chart_open(&chart, "scores",
               arena_printf(doc->arena, "The scores of %s, check by check",
                            text_join(doc->arena, names, 0)),
               "Morale score");
    draw_conditions(&chart, ((const MoraleLine *)traces->pdata[0])->system);
    draw_rounds(&chart, played);
    FOR_EACH (const MoraleLine, trace, traces)
        draw_course(&chart, played, trace, trace_at);
    FOR_EACH (const MoraleLine, trace, traces)
        draw_readings(&chart, played, trace, trace_at);
    chart_close(&chart, "Round");
    write_legend(doc, played, traces);
    html(doc, "</figure>\n");
}

/* The roll at which passing and failing meet, for a force with that total. */
static double passing_edge(const System *system, int total)
{
    return notation_of(system)->is_bonus ? system_least_pass(system) - total - 0.5 : total + 0.5;
}

/* The line is what the dice must beat, and each check is drawn at its roll. */
static void draw_panel(Document *doc, const PlayedBattle *played, const MoraleLine *trace)
{
    const System *system = trace->system;
    gboolean under = !notation_of(system)->is_bonus;
    Chart chart = {doc, system->dice.count - 1, system->dice.count * system->dice.sides + 1,
                   PANEL_HEIGHT};
    const MoralePoint *last = trace->readings->pdata[trace->readings->len - 1];
    html(doc, "<figure><figcaption><b>%s</b> morale %s · %s</figcaption>\n", trace->name,
         html_number(doc, last->value, !under), ending_text(doc, played, trace));
    chart_open(&chart, "under", arena_printf(doc->arena, "The checks of %s", trace->name), "Die");
    chart_box(&chart, "band frightened", 0, 100, chart.low, chart.high, NULL);
    double end = 100;
    for (guint i = trace->readings->len; i > 0; i--) {
        const MoralePoint *reading = trace->readings->pdata[i - 1];
        double start = i > 1 ? moment_x(played, reading->moment - 0.5) : 0;
        double edge = passing_edge(system, reading->value);
        chart_box(&chart, "band eager", start, end, under ? chart.low : edge,
                  under ? edge : chart.high, NULL);
        chart_line(&chart, "number", start, edge, end, edge);
        end = start;
    }
    chart_levels(&chart);
    draw_rounds(&chart, played);
    double edge = chart_y(&chart, passing_edge(system, last->value));
    chart_text(&chart, "verdict", 100, GAP / 2, edge - GAP - 1, under ? "fails" : "passes");
    chart_text(&chart, "verdict", 100, GAP / 2, edge + GAP + 1, under ? "passes" : "fails");
    FOR_EACH (const MoralePoint, reading, trace->readings) {
        const Check *check = reading->event->check;
        if (!check)
            continue;
        gboolean passed = check->result.passes;
        double x = moment_x(played, reading->moment);
        chart_point(&chart, passed ? "rise" : "fall", passed ? SHAPE_CIRCLE : SHAPE_CROSS, x,
                    check->die, reading_title(doc, reading));
        chart_label(&chart, "value", x, check->die, TRUE, number_text(doc->arena, check->die));
    }
    chart_close(&chart, "Round");
    html(doc, "</figure>\n");
}

/* "orcs (wiped out)", or "orcs (morale 8)", where the number is the one that they had at the end.
 */
static const char *untested_text(const Document *doc, const MoraleLine *trace)
{
    const char *fate = fate_of(trace);
    if (!trace->ending)
        return trace->name;
    if (fate)
        return arena_printf(doc->arena, "%s (%s)", trace->name, fate);
    return arena_printf(doc->arena, "%s (morale %s)", trace->name,
                        html_total(doc, trace->system, trace->ending->value));
}

void report_traces(Document *doc, const PlayedBattle *played)
{
    GPtrArray *scored = arena_list(doc->arena);
    GPtrArray *numbered = arena_list(doc->arena);
    FOR_EACH (MoraleLine, trace, played->traces)
        g_ptr_array_add(trace->system->holds_score ? scored : numbered, trace);
    /* Five forces are drawn as three and two, not four and one. */
    for (guint charts = (scored->len + LINES_A_CHART - 1) / LINES_A_CHART; charts > 0; charts--) {
        GPtrArray *some = arena_list(doc->arena);
        for (guint left = (scored->len + charts - 1) / charts; left > 0; left--)
            g_ptr_array_add(some, g_ptr_array_remove_index(scored, 0));
        draw_scores(doc, played, some);
    }
    html(doc, "<div class='panels'>\n");
    GPtrArray *untested = arena_list(doc->arena);
    FOR_EACH (const MoraleLine, trace, numbered) {
        if (trace->readings->len > 1)
            draw_panel(doc, played, trace);
        else
            g_ptr_array_add(untested, (char *)untested_text(doc, trace));
    }
    html(doc, "</div>\n");
    if (untested->len)
        html(doc, "<p class='untested'>Made no check: %s.</p>\n",
             text_join(doc->arena, untested, 0));
}
