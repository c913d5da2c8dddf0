/* What happened between the battles, year by year. */
#include "present/report/years.h"

static void write_line(const Teller *page, const void *item)
{
    const Passage *line = item;
    html(page->doc, "<li class='tiding'><span class='dateline'>%s</span><p>",
         doc_day(page->doc, line->date));
    html_phrase(page->doc, line->text);
    html(page->doc, "</p></li>\n");
}

static const char *heading_for(const Document *doc, const void *item)
{
    return report_year(doc, ((const Passage *)item)->date);
}

void report_journal(const Teller *page)
{
    Excerpt lines = phrase_journal(page);
    report_left_out(page, &lines, "latest", "entries", "journal --all");
    report_years(page, lines.items, &(Yearly){"entry", "entries", heading_for, write_line});
}
