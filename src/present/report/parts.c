/* What several chapters write alike. */
#include "present/report/parts.h"

void report_left_out(const Teller *page, const Excerpt *excerpt, const char *which,
                     const char *things, const char *command)
{
    Document *doc = page->doc;
    int shown = (int)excerpt->items->len;
    if (shown == excerpt->total)
        return;
    html(doc, "<p class='left-out'>These are the %s %s of %s %s, leaving out %s.", which,
         number_text(doc->arena, shown), number_text(doc->arena, excerpt->total), things,
         number_text(doc->arena, excerpt->total - shown));
    if (page->chronicle->secrets)
        html(doc, " <code>muster %s</code> has the rest.", command);
    html(doc, "</p>\n");
}

void report_badge(const Teller *page, const Figure *figure)
{
    const char *badge = phrase_badge(figure);
    if (badge)
        html(page->doc, " <span class='badge %s'>%s</span>",
             figure->dead ? badge : LUCKS[figure->luck], badge);
}

const char *report_year(const Document *doc, Date date)
{
    return date == UNDATED ? "Undated" : doc_day(doc, date_make(date_year(date), 0, 0));
}
