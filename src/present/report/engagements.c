/* The battles that were fought at the table, with their stories. */
#include "present/morale.h"
#include "present/report/parts.h"
#include "present/words/words.h"

enum { MOST_UNFOLDED = 10 };

static void write_check(Document *doc, const Event *event)
{
    const Check *check = event->check;
    html(doc, "<li><b>%s</b>, check (%s): %s, <b>%s</b>.<small>%s</small>", event->name,
         reasons_text(doc->arena, check->reasons), doc_plain(doc, check_roll_text(doc, check)),
         event->outcome.id, doc_plain(doc, modifiers_text(doc, check->modifiers)));
    html_paragraph(doc, "notes", check->note);
    html(doc, "</li>\n");
}

static void write_rounds(Document *doc, const GPtrArray *events)
{
    html_fold_open(doc, TRUE, "Round by round");
    html(doc, "<div class='rounds'>\n");
    const Event *last = NULL;
    FOR_EACH (const Event, event, events) {
        if (!last || event->round != last->round) {
            if (last)
                html(doc, "</ul>\n");
            html(doc, "<h4>Round %d</h4><ul>\n", event->round);
        }
        last = event;
        if (event->check)
            write_check(doc, event);
        else
            html(doc, "<li>%s</li>\n", notice_text(doc->arena, event->notice));
    }
    html(doc, "</ul></div>\n");
    html_fold_close(doc, TRUE);
}

void report_engagements(const Teller *page)
{
    Document *doc = page->doc;
    const Excerpt *engagements = &page->chronicle->secrets->engagements;
    guint older = engagements->items->len - MIN(engagements->items->len, MOST_UNFOLDED);
    report_left_out(page, engagements, "latest", "battles fought at the table", "battle show");
    html_fold_open(doc, older > 0,
                   count_text(doc->arena, older, "earlier battle", "earlier battles"));
    FOR_EACH (const Engagement, engagement, engagements->items) {
        const Annal *annal = g_hash_table_lookup(page->chronicle->annal_by_number,
                                                 GINT_TO_POINTER(engagement->story.battle->number));
        html_fold_close(doc, older > 0 && engagement_at == older);
        html(doc, "<article class='card' id='battle-%d'><h3><a href='#b%d'>%s</a></h3>\n",
             annal->number, annal->number, annal->name);
        html_paragraph(page->doc, "dateline", phrase_dateline(page, annal));
        report_traces(doc, engagement);
        write_rounds(doc, engagement->story.events);
        html(doc, "</article>\n");
    }
}
