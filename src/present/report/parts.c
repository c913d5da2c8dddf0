/* What several chapters write alike. */
#include "present/report/parts.h"

void report_left_out(const Teller *page, const Excerpt *excerpt, const char *which,
                     const char *things, const char *command)
{
    Out *out = page->out;
    int shown = (int)excerpt->items->len;
    if (shown == excerpt->total)
        return;
    html(out, "<p class='left-out'>These are the %s %s of %s %s, leaving out %s.", which,
         number_text(out->arena, shown), number_text(out->arena, excerpt->total), things,
         number_text(out->arena, excerpt->total - shown));
    if (page->chronicle->secrets)
        html(out, " <code>muster %s</code> has the rest.", command);
    html(out, "</p>\n");
}

void report_paragraph(const Teller *page, const char *class, const char *phrase)
{
    if (!*phrase)
        return;
    html(page->out, "<p class='%s'>", class);
    html_phrase(page->out, phrase);
    html(page->out, "</p>\n");
}

void report_badge(const Teller *page, const Figure *figure)
{
    const char *badge = phrase_badge(figure);
    if (badge)
        html(page->out, " <span class='badge %s'>%s</span>",
             figure->dead ? badge : LUCKS[figure->luck], badge);
}

const char *report_year(const Out *out, Date date)
{
    return date == UNDATED ? "Undated" : out_day(out, date_make(date_year(date), 0, 0));
}
