/* The battles that were fought at the table, with their stories. */
#include "present/morale.h"
#include "present/report/parts.h"

enum { MOST_UNFOLDED = 10 };

static void write_check(Out *out, const Event *event)
{
    const Check *check = event->check;
    html(out, "<li><b>%s</b>, check (%s): %s, <b>%s</b>.<small>%s</small>", event->name,
         reasons_text(out->arena, check->reasons), out_plain(out, check_roll_text(out, check)),
         event->outcome.id, out_plain(out, modifiers_text(out, check->modifiers)));
    html_paragraph(out, "notes", check->note);
    html(out, "</li>\n");
}

static void write_rounds(Out *out, const GPtrArray *events)
{
    html_fold_open(out, TRUE, "Round by round");
    html(out, "<div class='rounds'>\n");
    const Event *last = NULL;
    FOR_EACH (const Event, event, events) {
        if (!last || event->round != last->round) {
            if (last)
                html(out, "</ul>\n");
            html(out, "<h4>Round %d</h4><ul>\n", event->round);
        }
        last = event;
        if (event->check)
            write_check(out, event);
        else
            html(out, "<li>%s</li>\n", event->text);
    }
    html(out, "</ul></div>\n");
    html_fold_close(out, TRUE);
}

void report_engagements(const Teller *page)
{
    Out *out = page->out;
    const Excerpt *engagements = &page->chronicle->secrets->engagements;
    guint older = engagements->items->len - MIN(engagements->items->len, MOST_UNFOLDED);
    report_left_out(page, engagements, "latest", "battles fought at the table", "battle show");
    html_fold_open(out, older > 0,
                   count_text(out->arena, older, "earlier battle", "earlier battles"));
    FOR_EACH (const Engagement, engagement, engagements->items) {
        const Annal *annal = g_hash_table_lookup(page->chronicle->annal_by_number,
                                                 GINT_TO_POINTER(engagement->story.battle->number));
        html_fold_close(out, older > 0 && engagement_at == older);
        html(out, "<article class='card' id='battle-%d'><h3><a href='#b%d'>%s</a></h3>\n",
             annal->number, annal->number, annal->name);
        report_paragraph(page, "dateline", phrase_dateline(page, annal));
        report_traces(out, engagement);
        write_rounds(out, engagement->story.events);
        html(out, "</article>\n");
    }
}
