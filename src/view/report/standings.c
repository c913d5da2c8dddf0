/* The standings, with each run of results and the spells of fortune in it. */
#include "view/battles.h"
#include "view/report/parts.h"

static const char *battle_when(const Out *out, const Outcome *outcome)
{
    if (outcome->date == UNDATED)
        return outcome->name;
    return arena_printf(out->arena, "%s (%s)", outcome->name, out_day(out, outcome->date));
}

/* As a CSS class. */
static const char *luck_class(Luck luck)
{
    return luck == LUCK_NONE ? "even" : LUCKS[luck];
}

static void write_run(Out *out, const Contender *contender)
{
    html(out, "<ol class='run'>");
    int earlier = tally_battles(&contender->tally) - (int)contender->run->len;
    if (earlier)
        html(out, "<li class='earlier'>%s earlier</li>", number_text(out->arena, earlier));
    FOR_EACH (const Mark, mark, contender->run) {
        const Outcome *outcome = &mark->outcome;
        html(out, "<li class='%s'><abbr class='%s%s' title='%s %s'>%c</abbr></li>",
             luck_class(mark->luck), RESULTS[outcome->result], outcome->minor ? " minor" : "",
             result_verb(outcome->result), battle_when(out, outcome),
             g_ascii_toupper(*RESULTS[outcome->result]));
    }
    html(out, "</ol>\n");
}

/* `from` is NULL for a spell that began before the run, and `until` for one that has not ended. */
static void write_spell(Out *out, Luck luck, const Mark *from, const Mark *until)
{
    if (luck == LUCK_NONE)
        return;
    html(out, "<li><b>%s</b>", luck_title(luck));
    if (from)
        html(out, " %s %s", until ? "from" : "since", battle_when(out, &from->outcome));
    if (until)
        html(out, " until %s", from ? until->outcome.name : battle_when(out, &until->outcome));
    html(out, "%s.</li>\n", from || until ? "" : " throughout");
}

static void write_spells(Out *out, const Contender *contender)
{
    Luck luck = contender->luck_before;
    const Mark *from = NULL;
    html(out, "<ul class='spells'>");
    FOR_EACH (const Mark, mark, contender->run) {
        if (mark->luck == luck)
            continue;
        write_spell(out, luck, from, mark);
        luck = mark->luck;
        from = mark;
    }
    write_spell(out, luck, from, NULL);
    html(out, "</ul>\n");
}

static void write_table(Out *out, const char *title, const GPtrArray *contenders)
{
    if (!contenders->len)
        return;
    html(out,
         "<div class='heads'><h3>%s</h3><span>won · lost · drawn</span></div>\n<ol "
         "class='standings'>\n",
         title);
    int rank = 0;
    int wins = -1;
    FOR_EACH (const Contender, contender, contenders) {
        const int *count = contender->tally.count;
        if (count[RESULT_WIN] != wins)
            rank = (int)contender_at + 1;
        wins = count[RESULT_WIN];
        html(out, "<li><span class='rank'>%d</span><h4>%s", rank, contender->name);
        if (contender->luck != LUCK_NONE)
            html(out, " <span class='badge %s'>%s</span>", LUCKS[contender->luck],
                 luck_title(contender->luck));
        html(out, "</h4><span class='record'><b>%s</b> · %s · %s</span>\n",
             number_text(out->arena, wins), number_text(out->arena, count[RESULT_LOSS]),
             number_text(out->arena, count[RESULT_DRAW]));
        write_run(out, contender);
        write_spells(out, contender);
        html(out, "</li>\n");
    }
    html(out, "</ol>\n");
}

void report_standings(Out *out, const Chronicle *chronicle)
{
    html(out,
         "<p class='lead'>A leader is Lucky after %s, and Unlucky after a defeat. "
         "Each run of results reads from the oldest to the latest.</p>\n"
         "<ul class='key'><li><abbr class='win'>W</abbr> won</li>"
         "<li><abbr class='loss'>L</abbr> lost</li><li><abbr class='draw'>D</abbr> drew</li>"
         "<li><abbr class='win minor'>W</abbr> minor: no bearing on fortune</li>"
         "<li><i class='lucky'></i> while Lucky</li><li><i class='unlucky'></i> while "
         "Unlucky</li></ul>\n",
         count_text(out->arena, settings_get(&out->world->settings, SET_LUCKY_WINS), "victory",
                    "victories in a row"));
    write_table(out, "People", chronicle->people.items);
    report_left_out(out, chronicle, &chronicle->people, "leading", "people", "standings --all");
    write_table(out, "Units", chronicle->units.items);
    report_left_out(out, chronicle, &chronicle->units, "leading", "units",
                    "standings --units --all");
}
