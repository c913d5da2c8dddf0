/* Each unit's sheet, and each henchman's morale number over time. */
#include "view/ledger.h"
#include "view/morale.h"
#include "view/report/parts.h"
#include "view/roster.h"

enum { MOST_STEPS = 20, CHART_HEIGHT = 112, LETTER_OFFSET = 10 };
/* The percentage of a phone's chart that a letter takes. */
enum { LETTER_WIDTH = 4 };

static void open_card(Out *out, const Profile *profile, const char *about)
{
    const Morale *morale = profile->morale;

    html(out, "<article class='card'><p class='seal'><b>%s</b> %s</p><h3>%s</h3>\n",
         html_number(out, morale->total, morale->system->test == TEST_ADD), morale->system->id,
         profile->sheet->name);
    html_paragraph(out, "dateline", about);
    const GPtrArray *alerts = profile_alerts(out, profile);
    html_paragraph(out, "alerts", alerts->len ? text_join(out->arena, alerts, 0) : NULL);
}

static void write_facts(Out *out, const Profile *profile)
{
    const Sheet *sheet = profile->sheet;
    Money owed = profile->follower->wages.owed;
    html(out, "<dl class='facts'>\n");
    html_term(out, "alignment", keyword_text(ALIGNMENTS, sheet->alignment));
    for (const Field *field = FIELDS; field < FIELDS + FIELD_COUNT; field++)
        if (field->words && system_owns(profile->morale->system, field->name))
            html_term(out, field->name, field->words[sheet_get(sheet, field)]);
    if (sheet->wage != UNKNOWN)
        html_term(out, sheet->kind == KIND_UNIT ? "wage a head" : "wage",
                  money_text(out->arena, sheet->wage));
    html_term(out, "owed", owed ? money_text(out->arena, owed) : NULL);

    html(out, "</dl>\n");
}

static void close_card(Out *out, const Profile *profile)
{
    const Morale *morale = profile->morale;
    if (morale->system->holds_score)
        html(out, "<p class='total'>Taking %d gives %s: <b>%s</b>. %s</p>\n", morale->usual_die,
             html_number(out, morale->usual_score, FALSE), morale->usual.id, morale->usual.words);
    else if (profile->role == ROLE_UNIT || profile->follower->liege)
        html_paragraph(out, "total", chance_text(out, morale));
    html_paragraph(out, "notes", profile->sheet->notes);
    html(out, "</article>\n");
}

static void write_unit(Out *out, const Profile *profile)
{
    const Leader *leader = profile->follower->leader;
    open_card(out, profile,
              arena_printf(out->arena, "%s strong · %s%s",
                           number_text(out->arena, profile->follower->men),
                           leader ? "led by " : "no leader", leader ? leader->sheet->name : ""));
    write_facts(out, profile);
    html(out, "<table class='modifiers'>\n");
    FOR_EACH (const Modifier, modifier, profile->morale->modifiers)
        html(out, "<tr><th>%s</th><td class='%s'>%s</td><td>%s%s</td></tr>\n", modifier->id,
             modifier->value > 0 ? "rise" : "fall",
             html_number(out, modifier->value, !g_str_equal(modifier->id, "base")),
             modifier->reason, modifier->house_rule ? " (house rule)" : "");
    html(out, "</table>\n");
    close_card(out, profile);
}

void report_units(Out *out, const Chronicle *chronicle)
{
    report_left_out(out, chronicle, &chronicle->secrets->units, "first", "units",
                    "unit list --inactive");
    html(out, "<div class='cards'>\n");
    FOR_EACH (const Profile, profile, chronicle->secrets->units.items)
        write_unit(out, profile);
    html(out, "</div>\n");
}

/* An entry of the ledger as it is drawn and listed. */
typedef struct {
    const Step *step;
    int number, change; /* he leaves at the number that he had */
    char letter; /* of its point; 0 if it has none, as it left the number and the service alone */
    double x;
} Turning;

static GPtrArray *latest_turnings(Arena *arena, const GPtrArray *story)
{
    GPtrArray *turnings = arena_list(arena);
    char letter = 'A';
    int number = 0;
    FOR_EACH (const Step, step, story) {
        const Step *before = step_at ? story->pdata[step_at - 1] : step;
        int change = step->liege && before->liege ? step->morale_number - before->morale_number : 0;
        number = step->liege ? step->morale_number : number;
        if (step_at + MOST_STEPS < story->len)
            continue;
        Turning *turning = ARENA_NEW(arena, Turning);
        *turning = (Turning){step, number, change};
        if (!turnings->len || change || !step->liege != !before->liege)
            turning->letter = letter++;
        g_ptr_array_add(turnings, turning);
    }
    return turnings;
}

static const char *turning_class(const Turning *turning)
{
    if (!turning->change)
        return "even";
    return turning->change > 0 ? "rise" : "fall";
}

static Shape turning_shape(const Turning *turning)
{
    if (!turning->change)
        return turning->step->liege ? SHAPE_CIRCLE : SHAPE_CROSS;
    return turning->change > 0 ? SHAPE_UP : SHAPE_DOWN;
}

/* By date up to today; or evenly, where dates would not tell them apart. Returns the axis' name. */
static const char *place_turnings(const Chart *chart, const GPtrArray *turnings)
{
    Date from = ((const Turning *)turnings->pdata[0])->step->date;
    Date to = chart->out->world->today;
    gboolean dated = from != UNDATED && from < to;
    FOR_EACH (Turning, turning, turnings)
        turning->x = dated ? chart_date_x(chart, from, to, turning->step->date)
                           : 100 * (turning_at + 0.5) / turnings->len;
    if (dated)
        chart_dates(chart, from, to);
    return dated ? "Date" : "Entries, in order";
}

/* The line breaks while he serves nobody. */
static void draw_line(const Chart *chart, const GPtrArray *turnings)
{
    FOR_EACH (const Turning, turning, turnings) {
        const Turning *next =
            turning_at + 1 < turnings->len ? turnings->pdata[turning_at + 1] : NULL;
        if (!turning->step->liege)
            continue;
        chart_line(chart, "number", turning->x, turning->number, next ? next->x : 100,
                   turning->number);
        if (next && next->change)
            chart_line(chart, "number", next->x, turning->number, next->x, next->number);
    }
}

/* A letter stands in the corner that its step leaves free. One that would cover the letter before
 * it is left off: the list has them in order. */
static void draw_points(const Chart *chart, const GPtrArray *turnings)
{
    double last_x = -LETTER_WIDTH;
    double last_y = 0;
    FOR_EACH (const Turning, turning, turnings) {
        if (!turning->letter)
            continue;
        chart_point(chart, turning_class(turning), turning_shape(turning), turning->x,
                    turning->number, html_plain(chart->out, step_text(chart->out, turning->step)));
        gboolean below = turning->change < 0 || !turning_at;
        double y = chart_y(chart, turning->number) + (below ? LETTER_OFFSET : -LETTER_OFFSET);
        if (turning->x - last_x < LETTER_WIDTH && ABS(y - last_y) < LETTER_OFFSET)
            continue;
        chart_text(chart, "letter", last_x = turning->x,
                   turning_at ? -LETTER_OFFSET : LETTER_OFFSET, last_y = y,
                   (char[]){turning->letter, 0});
    }
}

static void draw_story(Out *out, const Profile *profile, const GPtrArray *turnings)
{
    Chart chart = {out, G_MAXINT, G_MININT, CHART_HEIGHT};
    FOR_EACH (const Turning, turning, turnings) {
        chart.low = MIN(chart.low, turning->number - 1);
        chart.high = MAX(chart.high, turning->number + 1);
    }
    /* Room for the letters. */
    double margin = (chart.high - chart.low) / 8;
    chart.low -= margin;
    chart.high += margin;
    html(out, "<figure>\n");
    chart_open(&chart, "story",
               arena_printf(out->arena, "The morale number of %s over time", profile->sheet->name),
               "Morale number");
    chart_levels(&chart);
    const char *measure = place_turnings(&chart, turnings);
    draw_line(&chart, turnings);
    draw_points(&chart, turnings);
    chart_close(&chart, measure);
    html(out, "</figure>\n");
}

static void list_story(Out *out, const GPtrArray *turnings)
{
    html(out, "<table class='ledger'>\n");
    FOR_EACH (const Turning, turning, turnings) {
        const Step *step = turning->step;
        html(out, "<tr><th>%s</th><td>%s<small>%s", (char[]){turning->letter, 0},
             html_plain(out, step_text(out, step)), out_day(out, step->date));
        if (step->entry->note)
            html(out, " · <i>%s</i>", html_plain(out, step->entry->note));
        html(out, "</small></td><td class='%s'>%s</td></tr>\n", turning_class(turning),
             step->liege ? html_number(out, step->morale_number, FALSE) : "");
    }
    html(out, "</table>\n");
}

static void write_henchman(Out *out, const Chronicle *chronicle, const Profile *profile)
{
    const Follower *follower = profile->follower;
    open_card(out, profile,
              arena_printf(out->arena, "level %d · serving %s", follower->level,
                           follower->liege ? follower->liege : "nobody"));
    write_facts(out, profile);
    Excerpt turnings = {latest_turnings(out->arena, profile->story), (int)profile->story->len};
    if (turnings.total)
        draw_story(out, profile, turnings.items);
    list_story(out, turnings.items);
    report_left_out(out, chronicle, &turnings, "latest", "entries", "henchman show");
    close_card(out, profile);
}

void report_henchmen(Out *out, const Chronicle *chronicle)
{
    report_left_out(out, chronicle, &chronicle->secrets->henchmen, "first", "henchmen",
                    "henchman list --inactive");
    html(out, "<div class='cards'>\n");
    FOR_EACH (const Profile, profile, chronicle->secrets->henchmen.items)
        write_henchman(out, chronicle, profile);
    html(out, "</div>\n");
}
