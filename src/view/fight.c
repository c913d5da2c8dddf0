#include "view/fight.h"

#include "model/name.h"
#include "view/advice.h"
#include "view/battles.h"
#include "view/morale.h"
#include "view/output/grid.h"
#include "view/system_json.h"

enum { BAR_CELLS = 10 };

static json_t *force_json(const Out *out, const Combatant *force)
{
    const Leader *leader = force->force->leader;
    json_t *json = json_pack("{ss ss ss ss si sb sb sb}", "name", force->name, "side",
                             SIDES[force->side->stance], "side_name", force->side->name, "rules",
                             force_system(force)->id, "size", combatant_size(force), "withdrawn",
                             force->withdrawn, "down", combatant_down(force), "due",
                             force->outlook.due != NULL);
    for (int loss = 0; loss < LOSS_COUNT; loss++)
        json_object_set_new(json, LOSSES[loss], json_integer(combatant_lost(force, loss)));
    system_json_number(json, force);
    system_json_state(json, force);
    json_object_update_new(
        json,
        json_pack("{si ss? so si so}", "standing", combatant_standing(force), "leader",
                  leader ? leader->sheet->name : NULL, "circumstances",
                  json_texts(circumstances_list(out->arena, &force->circumstances)), "bonus",
                  force->bonus, "losses_to_check", json_known(force->outlook.losses_to_check)));
    return json;
}

static json_t *field_json(const Out *out, const Fight *fight)
{
    json_t *forces = json_array();
    json_t *people = json_array();
    FOR_EACH (const Combatant, combatant, fight->combatants) {
        if (combatant->force)
            json_array_append_new(forces, force_json(out, combatant));
        if (combatant->person)
            json_array_append_new(people, json_pack("{ss ss ss sb ss?}", "name", combatant->name,
                                                    "side", SIDES[combatant->side->stance],
                                                    "side_name", combatant->side->name, "withdrawn",
                                                    combatant->withdrawn, "fallen",
                                                    keyword_text(FALLS, combatant->fall)));
    }
    const Battle *battle = fight->battle;
    return json_pack("{ss si so si so so}", "battle", battle->name, "number", battle->number,
                     "date", json_date(out, battle->date), "round", fight->round, "forces", forces,
                     "people", people);
}

/* Whether no loss would call for a check until a later round. */
static gboolean is_immune(const Outlook *outlook)
{
    return outlook->first_round && outlook->losses_to_check == UNKNOWN;
}

/* The losses that will call for the next check; NULL if none will. */
static const char *losses_text(const Out *out, const Combatant *force)
{
    if (force->outlook.losses_to_check == UNKNOWN)
        return NULL;
    if (force->outlook.at_death)
        return "the first death";
    const char *losses =
        force->person
            ? count_text(out->arena, force->outlook.losses_to_check, "more fall", "more falls")
            : count_text(out->arena, force->outlook.losses_to_check, "more loss", "more losses");
    if (force->outlook.first_round)
        return arena_printf(out->arena, "%s, from round %d", losses, force->outlook.first_round);
    return losses;
}

static const char *next_check_cell(const Out *out, const Combatant *force)
{
    if (force->outlook.due)
        return out_paint(out, STYLE_WARN, "due now");
    if (is_immune(&force->outlook))
        return arena_printf(out->arena, "after round %d", force->outlook.first_round - 1);
    if (force->outlook.never)
        return "never";
    return force->outlook.at_death ? "first death" : losses_text(out, force);
}

/* What the row has no column for. */
static void show_particulars(Out *out, const Combatant *force)
{
    const Follower *follower = force->force;
    GPtrArray *parts = circumstances_list(out->arena, &force->circumstances);
    if (force->bonus)
        g_ptr_array_add(parts, arena_printf(out->arena, "bonus %+d", force->bonus));
    for (int loss = FALL_WOUNDED; loss < LOSS_COUNT; loss++)
        if (force->losses[loss])
            g_ptr_array_add(
                parts, count_text(out->arena, force->losses[loss], LOSSES[loss], LOSSES[loss]));
    if (follower->leader && (!force->person || follower->leader_absence))
        g_ptr_array_insert(
            parts, 0,
            follower->leader_absence
                ? arena_printf(out->arena, "%s is %s", follower->leader->sheet->name,
                               follower->leader_absence)
                : arena_printf(out->arena, "led by %s", follower->leader->sheet->name));
    if (parts->len)
        out_line(out, "%s: %s.", force->name, text_join(out->arena, parts, 0));
}

/* The score that it holds, what it adds to its dice, or what it must roll under. */
static const char *number_cell(Arena *arena, const Combatant *force)
{
    const System *system = force_system(force);
    if (system->test == TEST_UNDER)
        return arena_printf(arena, "≤%d", force->outlook.number);
    return arena_printf(arena, system->holds_score ? "%d" : "%+d", force->outlook.number);
}

static void add_row(Out *out, Grid *grid, const Combatant *one)
{
    Arena *arena = out->arena;
    const char *name = arena_printf(arena, TERMINAL_TIE TERMINAL_TIE "%s", one->name);
    int standing = combatant_standing(one);
    const char *bar = NULL;
    const char *strength = one->fall == FALL_NONE ? "standing" : FALLS[one->fall];
    if (!one->person) {
        bar = terminal_bar(arena, (double)standing / combatant_size(one), BAR_CELLS);
        strength = arena_printf(arena, "%s/%s", number_text(arena, standing),
                                number_text(arena, combatant_size(one)));
    }
    if (one->withdrawn) {
        GRID_ROW(grid, name, bar, strength, NULL, out_paint(out, STYLE_DIM, "withdrawn"), NULL);
        return;
    }
    if (!one->force || combatant_down(one)) {
        GRID_ROW(grid, name, bar, strength, NULL, one->force ? mood_paint(out, "down") : NULL,
                 NULL);
        return;
    }
    GRID_ROW(grid, name, bar, strength, number_cell(arena, one),
             verdict_paint(out, &one->outlook.state), next_check_cell(out, one));
}

static void show_due(Out *out, const Fight *fight)
{
    FOR_EACH (const Combatant, force, fight->combatants)
        if (force->outlook.due)
            out_line(out, "%s: %s (%s); `muster check %s [-r DIE]`.", force->name,
                     out_paint(out, STYLE_WARN, "a check is due"),
                     reasons_text(out->arena, force->outlook.due),
                     name_quote(out->arena, force->name));
}

static const char *side_heading(Arena *arena, const Company *side)
{
    static Keyword headings[] = {"Attackers", "Defenders"};
    if (g_str_equal(side->name, SIDES[side->stance]))
        return headings[side->stance];
    return arena_printf(arena, "%s (%s)", side->name,
                        side->stance == SIDE_ATTACKER ? "attacking" : "defending");
}

static void show_field(Out *out, const Fight *fight)
{

    out_line(out, "%s, round %d", battle_title(out, fight->battle), fight->round);
    out_gap(out);
    Grid *grid = grid_new(out, 0, "wlrrlw", NULL);
    FOR_EACH (const Company, side, fight->sides) {
        gboolean first = side_at == 0;
        GRID_ROW(grid, out_paint(out, STYLE_BOLD, side_heading(out->arena, side)), NULL, NULL, NULL,
                 first ? out_paint(out, STYLE_DIM, "morale") : NULL,
                 first ? out_paint(out, STYLE_DIM, "next check") : NULL);
        FOR_EACH (const Combatant, combatant, fight->combatants)
            if (combatant->side == side)
                add_row(out, grid, combatant);
    }
    grid_end(grid);
    out_gap_if_more(out);
    FOR_EACH (const Combatant, combatant, fight->combatants)
        if (combatant->force)
            show_particulars(out, combatant);
    show_due(out, fight);
}

void view_field(Out *out, const Fight *fight)
{
    show_field(out, fight);
    out_document(out, field_json(out, fight));
}

static const char *event_text(const Out *out, const Event *event)
{
    return remark_text(out->arena, &(Remark){event->text, event->advice});
}

static json_t *played_json(const Out *out, const Played *played)
{
    json_t *checks = json_array();
    json_t *events = json_array();
    FOR_EACH (const Event, event, played->events)
        json_array_append_new(event->check ? checks : events,
                              event->check ? check_json(out, event->check)
                                           : json_text(event_text(out, event)));
    json_t *json = json_pack("{so so}", "checks", checks, "events", events);
    const RallyRoll *rally = played->rally;
    if (rally)
        json_object_set_new(json, "rally",
                            json_pack("{ss sb so so sb}", "by", rally->by, "skill", rally->by_skill,
                                      "die", json_known(rally->die), "target",
                                      json_known(rally->target), "passed", rally->passed));
    if (played->fight)
        json_object_update_new(json, field_json(out, played->fight));
    return json;
}

void view_opening(Out *out, const Played *played)
{
    show_field(out, played->fight);
    /* The field shows the rest: only what was rolled is news. */
    FOR_EACH (const Event, event, played->events)
        if (event->check)
            check_show(out, event, 0, TRUE);
        else if (event->rolled)
            out_line(out, "%s", event->text);
    out_line(
        out, "%s",
        out_paint(out, STYLE_DIM,
                  "`muster hit FORCE N` takes losses; `muster morale FORCE` explains a number."));
    out_document(out, played_json(out, played));
}

/* What will test the force next, or why nothing will. */
static void show_outlook(Out *out, const Combatant *force)
{
    const char *losses = losses_text(out, force);

    if (force->outlook.due || force->withdrawn)
        return;
    if (combatant_down(force))
        out_line(out, "%s: %s, with nobody standing.", force->name, mood_paint(out, "down"));
    else if (losses)
        out_line(out, "%s: next check after %s.", force->name, losses);
    else if (is_immune(&force->outlook))
        out_line(out, "%s: immune, so no check before round %d.", force->name,
                 force->outlook.first_round);
    else if (force->outlook.never)
        out_line(out, "%s: no check will come (%s).", force->name, force->outlook.never);
    else if (force->outlook.past_checks)
        out_line(out, "%s: %s, so losses call for no check.", force->name, force->outlook.state.id);
    else
        out_line(out, "%s: no further loss will call for a check.", force->name);
}

void view_played(Out *out, const Played *played, gboolean strength_changed)
{
    const Fight *fight = played->fight;
    /* From each force's seat to the last event about it. */
    GHashTable *last = arena_table(out->arena, NULL, NULL);
    FOR_EACH (Event, event, played->events) {
        if (event->check)
            check_show(out, event, 0, TRUE);
        else
            out_line(out, "%s", event_text(out, event));
        g_hash_table_insert(last, GINT_TO_POINTER(event->seat), event);
    }
    out_document(out, played_json(out, played));
    if (!fight)
        return;
    if (played->events->len == 0)
        out_line(out, "Round %d.", fight->round);
    /* A hint has said why nothing was rolled, and the outlook would say it again. */
    FOR_EACH (const Event, event, played->events)
        if (event->system && g_hash_table_lookup(last, GINT_TO_POINTER(event->seat)) == event &&
            event->kind != EVENT_HINT && (event->check || strength_changed))
            show_outlook(out, fight_at(fight, event->seat));
    show_due(out, fight);
}

void view_ending(Out *out, const Ending *ending)
{
    const Battle *battle = ending->fight->battle;
    GPtrArray *broken = arena_list(out->arena);
    json_t *rows = json_array();
    FOR_EACH (const Combatant, force, ending->broken) {
        g_ptr_array_add(broken, arena_printf(out->arena, "%s (%s)", force->name,
                                             verdict_paint(out, &force->outlook.state)));
        json_t *row = json_pack("{ss}", "name", force->name);
        system_json_state(row, force);
        json_array_append_new(rows, row);
    }
    GPtrArray *winners = arena_list(out->arena);
    GPtrArray *titles = arena_list(out->arena);
    FOR_EACH (const Company, side, ending->winners) {
        g_ptr_array_add(winners, (char *)side->name);
        g_ptr_array_add(titles, (char *)side_title(out->arena, side->name));
    }
    if (ending->abandoned) {
        out_line(out, "%s is abandoned: no result, loss or check of it is kept.", battle->name);
    } else {
        out_line(out, "%s ends in round %d: %s.", battle_title(out, battle), ending->fight->round,
                 titles->len ? arena_printf(out->arena, "%s won", text_join(out->arena, titles, 0))
                             : "a draw");
        battle_show_results(out, battle);
    }
    if (broken->len)
        out_line(out, "For you to settle, as they fled or surrendered: %s.",
                 text_join(out->arena, broken, 0));
    json_t *json = battle_json(out, battle);
    json_object_update_new(
        json,
        json_pack("{sb ss? so so}", "abandoned", ending->abandoned, "winner",
                  winners->len ? SIDES[((const Company *)ending->winners->pdata[0])->stance] : NULL,
                  "winners", json_texts(winners), "broken", rows));
    out_document(out, json);
}
