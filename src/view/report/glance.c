/* The campaign at a glance. */
#include "view/report/parts.h"

enum { NAMES_HONOURED = 4, CHART_HEIGHT = 84 };

static void write_figure(Out *out, int count, const char *one, const char *many)
{
    if (count)
        html(out, "<li><b>%s</b> %s</li>\n", number_text(out->arena, count),
             count == 1 ? one : many);
}

static void write_figures(Out *out, const Chronicle *chronicle)
{
    html(out, "<ul class='figures'>\n");
    write_figure(out, chronicle->battles, "battle", "battles");

    write_figure(out, chronicle->people.total, "person", "people");
    write_figure(out, chronicle->units.total, "unit", "units");
    html(out, "</ul>\n");
}

static const char *honour_text(const Out *out, const Honour *honour)
{
    if (!honour->figure)
        return NULL;
    return arena_printf(out->arena, "%s (%s)", text_join(out->arena, honour->names, NAMES_HONOURED),
                        number_text(out->arena, honour->figure));
}

static void write_honours(Out *out, const Chronicle *chronicle)
{
    html(out, "<dl class='honours'>\n");
    html_term(out, "Most victories", honour_text(out, &chronicle->most_wins));
    html_term(out, "Most in a row", honour_text(out, &chronicle->best_streak));
    html_term(out, "Lucky now", text_join(out->arena, chronicle->lucky, NAMES_HONOURED));
    html_term(out, "Unlucky now", text_join(out->arena, chronicle->unlucky, NAMES_HONOURED));
    html(out, "</dl>\n");
}

static void draw_periods(Out *out, const Chronicle *chronicle)
{
    const GPtrArray *periods = chronicle->periods;
    Date from = ((const Period *)periods->pdata[0])->from;
    Date to = ((const Period *)periods->pdata[periods->len - 1])->to;
    Chart chart = {out, .height = CHART_HEIGHT};
    FOR_EACH (const Period, period, periods)
        chart.high = MAX(chart.high, period->battles);
    const char *measure = chronicle->period_years ? "Battles each year" : "Battles each month";
    if (chronicle->period_years > 1)
        measure = arena_printf(out->arena, "Battles each %s years",
                               number_text(out->arena, chronicle->period_years));
    html(out, "<figure>\n");
    chart_open(&chart, chart.high < 1000 ? "periods" : "periods many", measure, measure);
    chart_levels(&chart);
    FOR_EACH (const Period, period, periods) {
        double start = chart_date_x(&chart, from, to, period->from);
        double end = chart_date_x(&chart, from, to, period->to);
        double gap = (end - start) / 5;
        if (period->battles)
            chart_box(&chart, "bar", start + gap, end - gap, 0, period->battles,
                      arena_printf(out->arena, "From %s: %s", out_day(out, period->from),
                                   count_text(out->arena, period->battles, "battle", "battles")));
    }
    chart_dates(&chart, from, to);
    chart_close(&chart, chronicle->undated
                            ? arena_printf(out->arena, "Date (%s left out)",
                                           count_text(out->arena, chronicle->undated,
                                                      "undated battle", "undated battles"))
                            : "Date");
    html(out, "</figure>\n");
}

void report_glance(Out *out, const Chronicle *chronicle)
{
    if (!chronicle->battles) {
        html_paragraph(out, "lead",
                       chronicle->annals.total ? "The first battle is still being fought."
                                               : "No battle has been fought yet.");
        return;
    }
    if (chronicle->first != chronicle->last)
        html(out, "<p class='lead'>From %s to %s</p>\n", out_day(out, chronicle->first),
             out_day(out, chronicle->last));
    write_figures(out, chronicle);
    write_honours(out, chronicle);
    if (chronicle->periods->len > 1)
        draw_periods(out, chronicle);
}
