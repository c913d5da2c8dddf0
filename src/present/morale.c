#include "present/morale.h"

#include "present/advice.h"
#include "present/system_json.h"
#include "render/grid.h"
#include "render/list.h"

const char *verdict_paint(const Out *out, const Verdict *verdict)
{
    static const Style styles[] = {[TONE_PLAIN] = STYLE_BOLD,
                                   [TONE_GOOD] = STYLE_GOOD,
                                   [TONE_WAVERING] = STYLE_WARN,
                                   [TONE_BAD] = STYLE_BAD};
    return out_paint(out, styles[verdict->tone], verdict->id);
}

const char *mood_paint(const Out *out, const char *word)
{
    static Keyword good[] = {"lucky", "win", NULL};
    static Keyword bad[] = {"unlucky", "loss", "down", "quitting", NULL};
    if (!word || !out->color)
        return word;
    if (keyword_find(good, word) != UNKNOWN)
        return out_paint(out, STYLE_GOOD, word);
    return out_paint(out, keyword_find(bad, word) != UNKNOWN ? STYLE_BAD : STYLE_BOLD, word);
}

const char *total_title(const System *system)
{
    return system->test == TEST_ADD ? "total" : "morale number";
}

const char *total_text(const Out *out, const Morale *morale)
{
    return arena_printf(out->arena, morale->system->test == TEST_ADD ? "%+d" : "%d", morale->total);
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

const char *modifier_label(const Modifier *modifier)
{
    Luck luck = keyword_find(LUCKS, modifier->id);
    return luck == LUCK_NONE ? modifier->id : luck_title(luck);
}

/* A base, and a total that has one, is a number and no change to one. */
static const char *value_text(const Out *out, int value, gboolean bare)
{
    return arena_printf(out->arena, bare || value == 0 ? "%d" : "%+d", value);
}

const char *modifier_value(const Out *out, const Modifier *modifier)
{
    return value_text(out, modifier->value, g_str_equal(modifier->id, "base"));
}

void modifiers_show(Out *out, const GPtrArray *modifiers, const Morale *morale)
{
    Grid *grid = grid_new(out, 2, "lrw", NULL);
    FOR_EACH (const Modifier, modifier, modifiers) {
        gboolean base = g_str_equal(modifier->id, "base");
        Style style = modifier->value > 0 ? STYLE_GOOD : STYLE_BAD;
        GRID_ROW(grid, modifier_label(modifier),
                 out_paint(out, base ? STYLE_PLAIN : style, modifier_value(out, modifier)),
                 arena_printf(out->arena, "%s%s", modifier->reason,
                              modifier->house_rule ? " (house rule)" : ""));
    }
    if (morale)
        GRID_ROW(grid, out_paint(out, STYLE_BOLD, total_title(morale->system)),
                 out_paint(out, STYLE_BOLD,
                           value_text(out, morale->total, morale->system->test == TEST_UNDER)),
                 NULL);
    grid_end(grid);
}

static const char *strength_text(Arena *arena, const Follower *troops)
{
    if (troops->casualties == 0)
        return arena_printf(arena, "%s strong", number_text(arena, troops->men));
    return arena_printf(arena, "%s of %s standing",
                        number_text(arena, troops->men - troops->casualties),
                        number_text(arena, troops->men));
}

void follower_heading(Out *out, const Follower *follower, const System *system)
{
    const Sheet *sheet = follower->sheet;
    const char *leader = follower->leader ? follower->leader->sheet->name : NULL;
    const char *about = NULL;
    if (sheet->kind != KIND_PERSON)
        about = arena_printf(out->arena, "%s, %s%s", strength_text(out->arena, follower),
                             leader ? "led by " : "no leader", leader ? leader : "");
    else if (follower->liege)
        about = arena_printf(out->arena, "level %d, serving %s", follower->level, follower->liege);
    else
        about = arena_printf(out->arena, "level %d, serving nobody", follower->level);
    out_title(out, "%s: %s (%s)", out_paint(out, STYLE_BOLD, sheet->name), about, system->id);
}

const char *chance_text(const Out *out, const Morale *morale)
{
    Roll dice = morale->system->dice;
    const char *chance = out_paint(out, STYLE_BOLD, percent_text(out->arena, morale->chance));
    if (morale->system->test == TEST_ADD)
        return arena_printf(out->arena, "A check is %s %+d, and passes on %d or more: %s.",
                            roll_text(out->arena, dice), morale->total,
                            system_least_pass(morale->system), chance);
    return arena_printf(out->arena, "A check passes on %d or under on %s%s: %s.", morale->total,
                        dice.count == 1 ? "a " : "", roll_text(out->arena, dice), chance);
}

static void show_verdict(Out *out, const Morale *morale, const Combatant *force)
{
    gboolean adds = morale->system->holds_score;
    if (adds)
        out_line(out, "Taking %d gives %d: %s. %s", morale->usual_die, morale->usual_score,
                 verdict_paint(out, &morale->usual), force ? "" : morale->usual.words);
    else
        out_line(out, "%s", chance_text(out, morale));
    if (!force)
        return;

    const Outlook *outlook = &force->outlook;
    if (combatant_down(force))
        out_line(out, "In the battle now: %s.", mood_paint(out, "down"));
    else
        out_line(out, "In the battle now: %s%s. %s",
                 adds ? arena_printf(out->arena, "%d, ", outlook->number) : "",
                 verdict_paint(out, &outlook->state), outlook->state.words);
}

void view_morale(Out *out, const Morale *morale, const Combatant *force)
{
    follower_heading(out, morale->follower, morale->system);
    out_gap(out);
    modifiers_show(out, morale->modifiers, morale);
    out_gap(out);
    show_verdict(out, morale, force);
    json_t *remarks = json_array();
    FOR_EACH (const Remark, remark, morale->remarks) {
        const char *text = remark_text(out->arena, remark);
        out_line(out, "%s", text);
        json_array_append_new(remarks, json_text(text));
    }

    json_t *json = json_pack("{ss ss so si}", "name", morale->follower->sheet->name, "rules",
                             morale->system->id, "modifiers", modifiers_json(morale->modifiers),
                             "total", morale->total);
    system_json_morale(json, morale);
    json_object_set_new(json, "remarks", remarks);
    out_document(out, json);
}

json_t *check_json(const Out *out, const Check *check)
{
    json_t *decided_by = json_array();
    FOR_EACH (const Modifier, modifier, check->modifiers)
        if (modifier->without)
            json_array_append_new(decided_by, json_text(modifier->id));
    json_t *json =
        json_pack("{ss ss so si so si}", "name", check->name, "rules", check->system->id, "reasons",
                  json_texts(reasons_words(out->arena, check->reasons)), "die", check->die,
                  "modifiers", modifiers_json(check->modifiers), "total", check->total);
    system_json_check(json, check);
    json_object_update_new(
        json, json_pack("{ss sb so so ss? so ss?}", "result", check->result.id, "passed",
                        check->result.passes, "decided_by", decided_by, "date",
                        json_date(out, check->date), "battle", check->battle_name, "round",
                        json_known(check->round ? check->round : UNKNOWN), "note", check->note));
    if (check->capped)
        json_object_set_new(json, "capped", json_text(check->capped));
    return json;
}

const char *check_roll_text(const Out *out, const Check *check)
{
    if (check->test == TEST_UNDER)
        return arena_printf(out->arena, "%d against %d", check->die, check->total);
    return arena_printf(out->arena, "%d %+d = %d", check->die, check->total, check_score(check));
}

const char *modifiers_text(const Out *out, const GPtrArray *modifiers)
{
    GPtrArray *parts = arena_list(out->arena);
    FOR_EACH (const Modifier, modifier, modifiers)
        g_ptr_array_add(parts,
                        arena_printf(out->arena, "%s" TERMINAL_TIE "%s", modifier_label(modifier),
                                     modifier_value(out, modifier)));
    return parts->len ? text_join(out->arena, parts, 0) : "no modifiers";
}

static void show_modifiers_briefly(Out *out, const Check *check, int indent)
{
    /* A base alone says nothing that the roll's line has not. */
    if (check->modifiers->len > 1 ||
        (check->modifiers->len &&
         !g_str_equal(((const Modifier *)check->modifiers->pdata[0])->id, "base")))
        out_line(out, "%*s%s", indent, "",
                 out_paint(out, STYLE_DIM, modifiers_text(out, check->modifiers)));
    FOR_EACH (const Modifier, modifier, check->modifiers)
        if (modifier->without && modifier->battles)
            out_line(out, "%*s%s decided it: without that, %s.", indent, "",
                     mood_paint(out, modifier_label(modifier)), modifier->without);
}

void check_show(Out *out, const Event *event, int indent, gboolean with_effect)
{
    const Check *check = event->check;
    const char *verdict = verdict_paint(out, &event->outcome);
    if (!g_str_equal(check->result.id, event->outcome.id))
        verdict = arena_printf(out->arena, "%s, %s", check->result.id, verdict);
    out_line(out, "%*s%s%s, check (%s): rolled %s, %s.", indent, "",
             out->at_prompt && with_effect ? CHECK_MARK : "",
             out_paint(out, STYLE_BOLD, check->name), reasons_text(out->arena, check->reasons),
             check_roll_text(out, check), verdict);
    if (with_effect && event->outcome.words)
        out_line(out, "%*s%s", indent + 2, "", event->outcome.words);
    show_modifiers_briefly(out, check, indent + 2);
    if (check->capped)
        out_line(out, "%*s%s", indent + 2, "", check->capped);
    if (check->note)
        out_line(out, "%*s%s", indent + 2, "", check->note);
}
