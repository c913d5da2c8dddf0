/* The battles, year by year. */
#include "present/report/years.h"

static void write_secrets(Out *out, const Secrets *secrets, Id battle)
{
    html_paragraph(out, "notes", g_hash_table_lookup(secrets->notes, GINT_TO_POINTER(battle)));
    if (g_hash_table_contains(secrets->engagement_by_number, GINT_TO_POINTER(battle)))
        html(out, "<p class='onward'><a href='#battle-%d'>Morale, check by check</a></p>\n",
             battle);
}

static void write_annal(const Teller *page, const void *item)
{
    Out *out = page->out;
    const Annal *annal = item;
    html(out, "<li class='annal%s%s' id='b%s'><h4>%s</h4>", annal->minor ? " minor" : "",
         annal->open ? " open" : "", phrase_anchor(page, TOPIC_BATTLE, annal->number), annal->name);
    report_paragraph(page, "dateline", phrase_dateline(page, annal));
    html(out, "<dl class='sides'>");
    FOR_EACH (const Front, front, annal->fronts) {
        html(out, "<div><dt>%s</dt><dd>", phrase_result(annal, front));
        html_phrase(out, phrase_front(page, annal, front));
        html(out, "</dd></div>");
    }
    html_term(out, "foe", annal->foe);
    html(out, "</dl>");
    if (page->chronicle->secrets)
        write_secrets(out, page->chronicle->secrets, annal->number);
    html(out, "</li>\n");
}

static const char *heading_for(const Out *out, const void *item)
{
    const Annal *annal = item;
    return annal->open ? "Now" : report_year(out, annal->date);
}

void report_timeline(const Teller *page)
{
    report_left_out(page, &page->chronicle->annals, "latest", "battles", "history --all");
    report_years(page, page->chronicle->annals.items,
                 &(Yearly){"battle", "battles", heading_for, write_annal});
}
