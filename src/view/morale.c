#include "view/morale.h"

#include "view/output/grid.h"
#include "view/output/list.h"

const char *mood_paint(const Out *out, const char *word)
{
    static Keyword good[] = {"inspired", "eager", "firm", "fighting", "passed", "stays",
                             "advances", "lucky", "win",  "won",      NULL};
    static Keyword wavering[] = {"shaken", "last-stand", "holds-back", NULL};
    static Keyword bad[] = {"frightened", "panicked", "fleeing", "surrendered",
                            "failed",     "quitting", "unlucky", "loss",
                            "lost",       "down",     NULL};
    if (!word || !out->color)
        return word;
    if (keyword_find(good, word) != UNKNOWN)
        return out_paint(out, STYLE_GOOD, word);
    if (keyword_find(wavering, word) != UNKNOWN)
        return out_paint(out, STYLE_WARN, word);
    return out_paint(out, keyword_find(bad, word) != UNKNOWN ? STYLE_BAD : STYLE_BOLD, word);
}

const char *score_effect(const Out *out, int score)
{
    Condition condition = condition_of(score);
    gboolean charges = score >= out->world->settings.of[SET_CHARGE];
    switch (condition) {
    case CONDITION_PANICKED:
        return "Will drop everything and run, at -2 to rolls; if trapped, will surrender.";
    case CONDITION_FRIGHTENED:
        return "Will break and run, at -2 to rolls; if trapped, will cower and accept quarter.";
    case CONDITION_SHAKEN:
        return "Will hold if unhurt, else fall back in order; -2 to rolls; advancing takes a "
               "check.";
    case CONDITION_STEADY:
    case CONDITION_FIRM:
        return charges ? "Will fight on, and may charge." : "Will fight on, but not charge.";
    default:
        return arena_printf(
            out->arena, "%s%s.",
            charges ? "May charge and attack all-out" : "May attack all-out, but not charge",
            condition == CONDITION_INSPIRED ? "; +1 to rolls until the next check" : "");
    }
}

/* The same for a classic state, or any other outcome of a check; "" for a word with none. */
static const char *outcome_effect(const char *word)
{
    static const char *const effects[][2] = {
        {"fighting", "Will fight on."},
        {"fleeing", "Will run at the next chance to act, parting blows or not."},
        {"last-stand", "Will make a last stand, and never check again."},
        {"surrendered", "Will surrender."},
        {"advances", "Will advance; the score stays as it was."},
        {"holds back", "Will not advance; the score stays as it was."},
        {"stays", "Will stay in service."}};
    for (gsize i = 0; i < G_N_ELEMENTS(effects); i++)
        if (g_str_equal(word, effects[i][0]))
            return effects[i][1];
    return "";
}

json_t *modifiers_json(const GPtrArray *modifiers)
{
    json_t *array = json_array();
    FOR_EACH (const Modifier, modifier, modifiers) {
        json_t *object = json_pack("{ss si ss}", "id", modifier->id, "value", modifier->value,
                                   "reason", modifier->reason);
        if (modifier->battles) {
            json_t *battles = json_array();
            FOR_EACH (const Outcome, outcome, modifier->battles)
                json_array_append_new(battles, json_integer(outcome->battle));
            json_object_set_new(object, "battles", battles);
        }
        if (modifier->house_rule)
            json_object_set_new(object, "house_rule", json_true());
        json_array_append_new(array, object);
    }
    return array;
}

static const char *modifier_label(const Modifier *modifier)
{
    Luck luck = keyword_find(LUCKS, modifier->id);
    return luck == LUCK_NONE ? modifier->id : luck_title(luck);
}

/* A base, and a total that has one, is a number and no change to one. */
static const char *value_text(const Out *out, int value, gboolean bare)
{
    return arena_printf(out->arena, bare || value == 0 ? "%d" : "%+d", value);
}

void modifiers_show(Out *out, const GPtrArray *modifiers, const char *total_name)
{
    Grid *grid = grid_new(out, 2, "lrw", NULL);
    int total = 0;
    gboolean has_base = FALSE;
    FOR_EACH (const Modifier, modifier, modifiers) {
        gboolean base = g_str_equal(modifier->id, "base");
        Style style = modifier->value > 0 ? STYLE_GOOD : STYLE_BAD;
        GRID_ROW(grid, modifier_label(modifier),
                 out_paint(out, base ? STYLE_PLAIN : style, value_text(out, modifier->value, base)),
                 arena_printf(out->arena, "%s%s", modifier->reason,
                              modifier->house_rule ? " (house rule)" : ""));
        total += modifier->value;
        has_base |= base;
    }
    if (total_name)
        GRID_ROW(grid, out_paint(out, STYLE_BOLD, total_name),
                 out_paint(out, STYLE_BOLD, value_text(out, total, has_base)), NULL);
    grid_end(grid);
}

void follower_heading(Out *out, const Follower *follower, System rules)
{
    const Sheet *sheet = follower->sheet;
    const char *leader = follower->leader ? follower->leader->sheet->name : NULL;
    const char *about = NULL;
    if (sheet->kind != KIND_PERSON)
        about = arena_printf(out->arena, "%s strong, %s%s", number_text(out->arena, follower->men),
                             leader ? "led by " : "no leader", leader ? leader : "");
    else if (follower->liege)
        about = arena_printf(out->arena, "level %d, serving %s", follower->level, follower->liege);
    else
        about = arena_printf(out->arena, "level %d, serving nobody", follower->level);
    out_line(out, "%s: %s (%s)", out_paint(out, STYLE_BOLD, sheet->name), about, SYSTEMS[rules]);
}

static void show_verdict(Out *out, const Morale *morale, const Combatant *force)
{
    int score = TAKING_TEN + morale->total;
    if (morale->rules == SYSTEM_CLASSIC)
        out_line(out, "A check passes on %d or under on a d20: %s.", morale->total,
                 out_paint(out, STYLE_BOLD, percent_text(out->arena, chance_under(morale->total))));
    else
        out_line(out, "Taking 10 gives %d: %s. %s", score,
                 mood_paint(out, CONDITIONS[condition_of(score)]),
                 force ? "" : score_effect(out, score));
    if (force && force->down)
        out_line(out, "In the battle now: %s.", mood_paint(out, "down"));
    else if (force && morale->rules == SYSTEM_CLASSIC)
        out_line(out, "In the battle now: %s. %s", mood_paint(out, combatant_mood(force)),
                 outcome_effect(combatant_mood(force)));
    else if (force)
        out_line(out, "In the battle now: %d, %s. %s", force->score,
                 mood_paint(out, combatant_mood(force)), score_effect(out, force->score));
}

void view_morale(Out *out, const Morale *morale, const Combatant *force)
{
    gboolean d20 = morale->rules == SYSTEM_D20;
    follower_heading(out, morale->follower, morale->rules);
    out_gap(out);
    modifiers_show(out, morale->modifiers, d20 ? "total" : "morale number");
    out_gap(out);
    show_verdict(out, morale, force);
    FOR_EACH (const char, remark, morale->remarks)
        out_line(out, "%s", remark);

    int score = TAKING_TEN + morale->total;
    json_t *json = json_pack("{ss ss so si}", "name", morale->follower->sheet->name, "rules",
                             SYSTEMS[morale->rules], "modifiers", modifiers_json(morale->modifiers),
                             "total", morale->total);
    json_object_update_new(json, d20 ? json_pack("{si ss}", "score", score, "condition",
                                                 CONDITIONS[condition_of(score)])
                                     : json_pack("{si sf}", "morale_number", morale->total,
                                                 "chance", chance_under(morale->total)));
    json_object_set_new(json, "remarks", json_texts(morale->remarks));
    out_document(out, json);
}

json_t *check_json(const Out *out, const Check *check)
{
    json_t *decided_by = json_array();
    FOR_EACH (const Modifier, modifier, check->modifiers)
        if (modifier->decided)
            json_array_append_new(decided_by, json_text(modifier->id));
    json_t *json =
        json_pack("{ss ss so si so si}", "name", check->name, "rules", SYSTEMS[check->rules],
                  "reasons", json_texts(check->reasons), "die", check->die, "modifiers",
                  modifiers_json(check->modifiers), "total", check->total);
    if (check->rules == SYSTEM_D20)
        json_object_update_new(json, json_pack("{si ss}", "score", check_score(check), "condition",
                                               CONDITIONS[condition_of(check_score(check))]));
    else
        json_object_set_new(json, "morale_number", json_integer(check->total));
    json_object_update_new(
        json,
        json_pack("{sb so so ss? so ss?}", "passed", check_passed(check), "decided_by", decided_by,
                  "date", json_date(out, check->date), "battle", check->battle_name, "round",
                  json_known(check->round ? check->round : UNKNOWN), "note", check->note));
    return json;
}

const char *check_roll_text(const Out *out, const Check *check)
{
    if (check->rules == SYSTEM_CLASSIC)
        return arena_printf(out->arena, "%d against %d", check->die, check->total);
    return arena_printf(out->arena, "%d %+d = %d", check->die, check->total, check_score(check));
}

const char *modifiers_text(const Out *out, const GPtrArray *modifiers)
{
    GPtrArray *parts = arena_list(out->arena);
    FOR_EACH (const Modifier, modifier, modifiers)
        g_ptr_array_add(
            parts,
            arena_printf(out->arena, "%s" TERMINAL_TIE "%s", modifier_label(modifier),
                         value_text(out, modifier->value, g_str_equal(modifier->id, "base"))));
    return parts->len ? text_join(out->arena, parts, 0) : "no modifiers";
}

static void show_modifiers_briefly(Out *out, const Check *check, int indent)
{
    /* A classic base alone says nothing that the roll's line has not. */
    if (check->modifiers->len > (check->rules == SYSTEM_CLASSIC))
        out_line(out, "%*s%s", indent, "",
                 out_paint(out, STYLE_DIM, modifiers_text(out, check->modifiers)));
    FOR_EACH (const Modifier, modifier, check->modifiers) {
        Check without = *check;
        without.total -= modifier->value;
        if (modifier->decided && modifier->battles)
            out_line(out, "%*s%s decided it: without that, %s.", indent, "",
                     mood_paint(out, modifier_label(modifier)), check_outcome(&without));
    }
}

void check_show(Out *out, const Event *event, int indent, gboolean with_effect)
{
    const Check *check = event->check;
    const char *outcome = check_outcome(check);
    const char *verdict = mood_paint(out, outcome);
    const char *effect = outcome_effect(event->text);
    if (!g_str_equal(outcome, event->text))
        verdict = arena_printf(out->arena, "%s, %s", outcome, mood_paint(out, event->text));
    else if (!*effect)
        effect = score_effect(out, check_score(check));
    out_line(out, "%*s%s, check (%s): rolled %s, %s.", indent, "",
             out_paint(out, STYLE_BOLD, check->name), text_join(out->arena, check->reasons, 0),
             check_roll_text(out, check), verdict);
    if (with_effect && *effect)
        out_line(out, "%*s%s", indent + 2, "", effect);
    show_modifiers_briefly(out, check, indent + 2);
    if (check->note)
        out_line(out, "%*s%s", indent + 2, "", check->note);
}
