/* The battles that were fought at the table, with their stories. */
#include "view/morale.h"
#include "view/report/parts.h"

static void write_check(Out *out, const Event *event)
{
    const Check *check = event->check;
    html(out, "<li><b>%s</b>, check (%s): %s, <b>%s</b>.<small>%s</small>", check->name,
         reasons_text(out->arena, check->reasons), html_plain(out, check_roll_text(out, check)),
         event->outcome.id, html_plain(out, modifiers_text(out, check->modifiers)));
    html_paragraph(out, "notes", check->note);
    html(out, "</li>\n");
}

static void write_rounds(Out *out, const GPtrArray *events)
{
    html(out, "<details><summary>Round by round</summary><div class='rounds'>\n");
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
    html(out, "</ul></div></details>\n");
}

void report_engagements(Out *out, const Chronicle *chronicle)
{
    const Excerpt *engagements = &chronicle->secrets->engagements;
    report_left_out(out, chronicle, engagements, "latest", "battles fought at the table",
                    "battle show");
    FOR_EACH (const Engagement, engagement, engagements->items) {
        const Battle *battle = engagement->story.battle;
        html(out, "<article class='card' id='battle-%d'><h3>%s</h3>\n", battle->number,
             battle->name);
        html_paragraph(out, "dateline",
                       report_dateline(out, battle->date, battle->place, battle->minor,
                                       engagement->story.open));
        report_traces(out, engagement);
        write_rounds(out, engagement->story.events);
        html(out, "</article>\n");
    }
}
