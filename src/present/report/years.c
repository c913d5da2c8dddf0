#include "present/report/years.h"

/* The latest so many stand open, and the rest are folded in lots of about that size. */
enum { LOT = 100 };

static const char *heading_at(const Teller *page, const GPtrArray *items, const Yearly *yearly,
                              guint at)
{
    return yearly->heading(page->doc, items->pdata[at]);
}

/* The first place at or after `at` where a year begins; or the end of the list. */
static guint year_start(const Teller *page, const GPtrArray *items, const Yearly *yearly, guint at)
{
    while (
        at > 0 && at < items->len &&
        g_str_equal(heading_at(page, items, yearly, at - 1), heading_at(page, items, yearly, at)))
        at++;
    return at;
}

static void write_lot(const Teller *page, const GPtrArray *items, const Yearly *yearly, guint from,
                      guint to)
{
    while (from < to) {
        html(page->doc, "<div class='year'><h3>%s</h3><ol>\n",
             heading_at(page, items, yearly, from));
        for (guint end = year_start(page, items, yearly, from + 1); from < end; from++)
            yearly->write(page, items->pdata[from]);
        html(page->doc, "</ol></div>\n");
    }
}

void report_years(const Teller *page, const GPtrArray *items, const Yearly *yearly)
{
    Arena *arena = page->doc->arena;
    guint open = items->len - MIN(items->len, LOT);
    while (open > 0 && g_str_equal(heading_at(page, items, yearly, open - 1),
                                   heading_at(page, items, yearly, open)))
        open--;
    for (guint from = 0, to = 0; from < open; from = to) {
        to = year_start(page, items, yearly, MIN(from + LOT, open));
        const char *first = heading_at(page, items, yearly, from);
        const char *last = heading_at(page, items, yearly, to - 1);
        const char *span =
            g_str_equal(first, last) ? first : arena_printf(arena, "%s to %s", first, last);
        html_fold_open(page->doc, TRUE,
                       arena_printf(arena, "%s: %s", span,
                                    count_text(arena, to - from, yearly->one, yearly->many)));
        write_lot(page, items, yearly, from, to);
        html_fold_close(page->doc, TRUE);
    }
    write_lot(page, items, yearly, open, items->len);
}
