/* The campaign at a glance. */
#include "present/report/parts.h"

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

    int units = 0;
    FOR_EACH (const Figure, figure, chronicle->figures.items)
        units += figure->is_unit;
    write_figure(out, chronicle->figures.total - units, "person", "people");
    write_figure(out, units, "unit", "units");
    html(out, "</ul>\n");
}

/* `best` is 0 where there is no number to it. */
static void write_honour(const Teller *page, const char *title, const GPtrArray *holders, int best)
{
    if (!holders->len)
        return;
    html(page->out, "<div><dt>%s</dt><dd>", title);
    html_phrase(page->out, phrase_names(page, holders, NAMES_HONOURED));
    if (best)
        html(page->out, " (%s)", number_text(page->out->arena, best));
    html(page->out, "</dd></div>\n");
}

static void write_honours(const Teller *page)
{
    const Chronicle *chronicle = page->chronicle;
    html(page->out, "<dl class='honours'>\n");
    write_honour(page, "Most victories", chronicle->most_wins.holders, chronicle->most_wins.best);
    write_honour(page, "Most in a row", chronicle->best_streak.holders,
                 chronicle->best_streak.best);
    write_honour(page, chronicle->until ? "Lucky then" : "Lucky now", chronicle->lucky, 0);
    write_honour(page, chronicle->until ? "Unlucky then" : "Unlucky now", chronicle->unlucky, 0);
    html(page->out, "</dl>\n");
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
                      arena_printf(out->arena, "From %s: %s", phrase_date(out, period->from),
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

static const char *why_no_battle(const Chronicle *chronicle)
{
    if (chronicle->about || chronicle->since || chronicle->until)
        return "No finished battle falls within this part of the chronicle.";
    return chronicle->annals.total ? "The first battle is still being fought."
                                   : "No battle has been fought yet.";
}

void report_glance(const Teller *page)
{
    Out *out = page->out;
    const Chronicle *chronicle = page->chronicle;
    if (!chronicle->battles) {
        html_paragraph(out, "lead", why_no_battle(chronicle));
        return;
    }
    if (chronicle->first != chronicle->last)
        html(out, "<p class='lead'>From %s to %s</p>\n", phrase_date(out, chronicle->first),
             phrase_date(out, chronicle->last));
    write_figures(out, chronicle);
    write_honours(page);
    if (chronicle->periods->len > 1)
        draw_periods(out, chronicle);
}
