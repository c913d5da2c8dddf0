/* The battles, year by year. */
#include "view/battles.h"
#include "view/report/parts.h"

enum { NAMES_A_SIDE = 12 };

static void write_secrets(Out *out, const Secrets *secrets, const Annal *annal, guint at)
{
    html_paragraph(out, "notes", secrets->notes->pdata[at]);
    FOR_EACH (const Engagement, engagement, secrets->engagements.items)
        if (engagement->story.battle->number == annal->number)
            html(out, "<p class='onward'><a href='#battle-%d'>Morale, check by check</a></p>\n",
                 annal->number);
}

static void write_annal(Out *out, const Annal *annal)
{
    html(out, "<h4>%s</h4>\n", annal->name);
    html_paragraph(out, "dateline",
                   report_dateline(out, annal->date, annal->place, annal->minor, annal->open));
    html(out, "<dl class='sides'>\n");
    for (Result result = 0; result < RESULT_COUNT; result++)
        html_term(out, result_verb(result),
                  text_join(out->arena, annal->names[result], NAMES_A_SIDE));
    html_term(out, "foe", annal->foe);
    html(out, "</dl>\n");
}

static const char *heading_for(const Out *out, const Annal *annal)
{
    if (annal->open)
        return "Now";
    return annal->date == UNDATED ? "Undated"
                                  : out_day(out, date_make(date_year(annal->date), 0, 0));
}

void report_timeline(Out *out, const Chronicle *chronicle)
{
    report_left_out(out, chronicle, &chronicle->annals, "latest", "battles", "history --all");
    const char *heading = NULL;
    FOR_EACH (const Annal, annal, chronicle->annals.items) {
        if (g_strcmp0(heading, heading_for(out, annal)) != 0) {
            if (heading)
                html(out, "</ol></div>\n");
            heading = heading_for(out, annal);
            html(out, "<div class='year'><h3>%s</h3><ol>\n", heading);
        }
        html(out, "<li class='annal%s%s'>", annal->minor ? " minor" : "",
             annal->open ? " open" : "");
        write_annal(out, annal);
        if (chronicle->secrets)
            write_secrets(out, chronicle->secrets, annal, annal_at);
        html(out, "</li>\n");
    }
    html(out, "</ol></div>\n");
}
