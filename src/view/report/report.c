/* The frame of the page: its head, its title and its chapters. */
#include "view/report/report.h"

#include "base/embedded.h"
#include "view/report/parts.h"

typedef struct {
    const char *id, *title;
    void (*write)(Out *out, const Chronicle *chronicle);
    gboolean wanted;
} Chapter;

/* A shield before crossed spears. */
#define EMBLEM                                                                                     \
    "<svg class='emblem' viewBox='0 0 120 84' aria-hidden='true'>"                                 \
    "<path class='spears' d='M22 80 92 14M98 80 28 14'/>"                                          \
    "<path class='gilt' d='M104 3 96 17 91 15 89 10zM16 3 24 17 29 15 31 10z'/>"                   \
    "<path class='shield' d='M38 16q22 3 22-3q0 6 22 3v27q0 21-22 33q-22-12-22-33z'/>"             \
    "<path class='gilt' d='M41 52 60 33 79 52 75 59 60 44 45 59zM49 23l3 4-3 4-3-4z"               \
    "M71 23l3 4-3 4-3-4zM60 55l3 4-3 4-3-4z'/></svg>\n"

void report_left_out(Out *out, const Chronicle *chronicle, const Excerpt *excerpt,
                     const char *which, const char *things, const char *command)
{
    int shown = (int)excerpt->items->len;
    if (shown == excerpt->total)
        return;
    html(out, "<p class='left-out'>These are the %s %d of %s %s, leaving out %s.", which, shown,
         number_text(out->arena, excerpt->total), things,
         number_text(out->arena, excerpt->total - shown));
    if (chronicle->secrets)
        html(out, " <code>muster %s</code> has the rest.", command);
    html(out, "</p>\n");
}

const char *report_dateline(const Out *out, Date date, const char *place, gboolean minor,
                            gboolean open)
{
    return arena_printf(out->arena, "%s%s%s%s%s", out_day(out, date), place ? " · " : "",
                        place ? place : "", minor ? " · minor" : "",
                        open ? " · still being fought" : "");
}

static void write_head(Out *out, const Chronicle *chronicle, const char *title)
{
    html(out,
         "<!DOCTYPE html>\n<html lang='en'>\n<head>\n<meta charset='utf-8'>\n"
         "<meta name='viewport' content='width=device-width, initial-scale=1'>\n"
         "<meta http-equiv='Content-Security-Policy' "
         "content=\"default-src 'none'; style-src 'unsafe-inline'; img-src data:\">\n"
         "<link rel='icon' href='data:,'>\n<title>%s</title>\n<style>\n",
         title);
    out_verbatim(out, EMBEDDED_STYLE[0].text);
    if (chronicle->secrets)
        out_verbatim(out, EMBEDDED_SECRET_STYLE[0].text);
    html(out, "</style>\n</head>\n");
}

static void write_title(Out *out, const Chronicle *chronicle, const char *title)
{
    html(out, "<header>\n" EMBLEM);
    html_paragraph(out, "kicker", out->world->name ? "The chronicle of" : NULL);
    html(out, "<h1>%s</h1>\n", title);
    if (out->world->today != UNDATED)
        html(out, "<p class='as-of'>as it stood on %s</p>\n", out_day(out, out->world->today));
    if (chronicle->secrets)
        html(out, "<p class='edition'>The game master’s edition</p>\n");
    html(out, "</header>\n");
}

static void write_chapters(Out *out, const Chronicle *chronicle)
{
    const Secrets *secrets = chronicle->secrets;
    const Chapter chapters[] = {
        {"glance", "At a glance", report_glance, TRUE},
        {"standings", "Standings", report_standings,
         chronicle->people.total || chronicle->units.total},
        {"battles", "The battles", report_timeline, chronicle->annals.total > 0},
        {"table", "At the table", report_engagements, secrets && secrets->engagements.total},
        {"units", "The units", report_units, secrets && secrets->units.total},
        {"henchmen", "The henchmen", report_henchmen, secrets && secrets->henchmen.total},
        {0}};
    html(out, "<nav>");
    for (const Chapter *chapter = chapters + 1; chapter->id; chapter++)
        if (chapter->wanted)
            html(out, "<a href='#%s'>%s</a>\n", chapter->id, chapter->title);
    html(out, "</nav>\n<main>\n");
    for (const Chapter *chapter = chapters; chapter->id; chapter++) {
        if (!chapter->wanted)
            continue;
        html(out, "<section id='%s'>\n<h2>%s</h2>\n", chapter->id, chapter->title);
        chapter->write(out, chronicle);
        html(out, "</section>\n");
    }
    html(out, "</main>\n");
}

void view_report(Out *out, const Chronicle *chronicle)
{
    const char *title = out->world->name ? out->world->name : "The Chronicle";
    out->color = FALSE;
    write_head(out, chronicle, title);
    html(out, "<body>\n");
    write_title(out, chronicle, title);
    write_chapters(out, chronicle);
    html(out, "<footer>Here ends the chronicle, as kept by muster.</footer>\n</body>\n</html>\n");
}
