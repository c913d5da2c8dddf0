/* The battles, year by year. */
#include "present/report/years.h"

static void write_secrets(Document *doc, const Secrets *secrets, Id battle)
{
    html_paragraph(doc, "notes", g_hash_table_lookup(secrets->notes, GINT_TO_POINTER(battle)));
    if (g_hash_table_contains(secrets->engagement_by_number, GINT_TO_POINTER(battle)))
        html(doc, "<p class='onward'><a href='#battle-%d'>Morale, check by check</a></p>\n",
             battle);
}

static void write_annal(const Teller *page, const void *item)
{
    Document *doc = page->doc;
    const Annal *annal = item;
    html(doc, "<li class='annal%s%s' id='b%s'><h4>%s</h4>", annal->minor ? " minor" : "",
         annal->open ? " open" : "", phrase_anchor(page, TOPIC_BATTLE, annal->number), annal->name);
    html_paragraph(page->doc, "dateline", phrase_dateline(page, annal));
    html(doc, "<dl class='sides'>");
    FOR_EACH (const Front, front, annal->fronts) {
        html(doc, "<div><dt>%s</dt><dd>", phrase_result(annal, front));
        html_phrase(doc, phrase_front(page, annal, front));
        html(doc, "</dd></div>");
    }
    html_term(doc, "foe", annal->foe);
    html(doc, "</dl>");
    if (page->chronicle->secrets)
        write_secrets(doc, page->chronicle->secrets, annal->number);
    html(doc, "</li>\n");
}

static const char *heading_for(const Document *doc, const void *item)
{
    const Annal *annal = item;
    return annal->open ? "Now" : report_year(doc, annal->date);
}

void report_timeline(const Teller *page)
{
    report_left_out(page, &page->chronicle->annals, "latest", "battles", "history --all");
    report_years(page, page->chronicle->annals.items,
                 &(Yearly){"battle", "battles", heading_for, write_annal});
}
