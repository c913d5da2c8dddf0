#include "view/fight.h"

#include "model/name.h"
#include "view/battles.h"
#include "view/morale.h"
#include "view/output/grid.h"

enum { BAR_CELLS = 10 };

static gboolean plays_d20(const Combatant *force)
{
    return force->force->sheet->rules == SYSTEM_D20;
}

static json_t *force_json(const Out *out, const Combatant *force)
{
    const Leader *leader = force->force->leader;
    json_t *json =
        json_pack("{ss ss ss si si si sb sb}", "name", force->name, "side", SIDES[force->side],
                  "rules", SYSTEMS[force->force->sheet->rules], "size", combatant_size(force),
                  "dead", force->person ? force->fall == FALL_DEAD : force->dead, "wounded",
                  force->person ? force->fall == FALL_WOUNDED : force->wounded, "down", force->down,
                  "due", force->due);
    json_object_update_new(
        json, plays_d20(force)
                  ? json_pack("{si ss}", "score", force->score, "condition", combatant_mood(force))
                  : json_pack("{si ss}", "morale_number", force->morale_number, "state",
                              combatant_mood(force)));
    json_object_update_new(
        json, json_pack("{si ss? so si so}", "standing", combatant_standing(force), "leader",
                        leader ? leader->sheet->name : NULL, "circumstances",
                        json_texts(circumstances_list(out->arena, &force->circumstances)), "bonus",
                        force->bonus, "losses_to_check", json_known(force->losses_to_check)));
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
            json_array_append_new(people, json_pack("{ss ss ss?}", "name", combatant->name, "side",
                                                    SIDES[combatant->side], "fallen",
                                                    keyword_text(FALLS, combatant->fall)));
    }
    const Battle *battle = fight->battle;
    return json_pack("{ss si so si so so}", "battle", battle->name, "number", battle->number,
                     "date", json_date(out, battle->date), "round", fight->round, "forces", forces,
                     "people", people);
}

static const char *owed_text(const Out *out, const Combatant *force)
{
    return force->owed->len ? text_join(out->arena, force->owed, 0) : "cornered";
}

static gboolean is_immune(const Fight *fight, const Combatant *force)
{
    return !plays_d20(force) && force->state == STATE_FIGHTING &&
           fight->round <= force->immune_through;
}

/* The losses that will call for the next check; NULL if none will. */
static const char *losses_text(const Out *out, const Fight *fight, const Combatant *force)
{
    if (force->losses_to_check == UNKNOWN)
        return NULL;
    const char *losses =
        force->person ? count_text(out->arena, force->losses_to_check, "more fall", "more falls")
                      : count_text(out->arena, force->losses_to_check, "more loss", "more losses");
    if (!plays_d20(force) && force->tested_round == fight->round)
        return arena_printf(out->arena, "%s, from round %d", losses, fight->round + 1);
    return losses;
}

static const char *next_check_cell(const Out *out, const Fight *fight, const Combatant *force)
{
    if (force->due)
        return out_paint(out, STYLE_WARN, "owed now");
    if (is_immune(fight, force))
        return arena_printf(out->arena, "after round %d", force->immune_through);
    return losses_text(out, fight, force);
}

/* What the row has no column for. */
static void show_particulars(Out *out, const Combatant *force)
{
    const Follower *follower = force->force;
    GPtrArray *parts = circumstances_list(out->arena, &force->circumstances);
    if (force->bonus)
        g_ptr_array_add(parts, arena_printf(out->arena, "bonus %+d", force->bonus));
    if (force->wounded)
        g_ptr_array_add(parts, count_text(out->arena, force->wounded, "wounded", "wounded"));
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

static void add_row(Out *out, Grid *grid, const Fight *fight, const Combatant *one)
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
    if (!one->force || one->down) {
        GRID_ROW(grid, name, bar, strength, NULL, one->force ? mood_paint(out, "down") : NULL,
                 NULL);
        return;
    }
    GRID_ROW(grid, name, bar, strength,
             arena_printf(arena, plays_d20(one) ? "%d" : "≤%d",
                          plays_d20(one) ? one->score : one->morale_number),
             mood_paint(out, combatant_mood(one)), next_check_cell(out, fight, one));
}

static void show_owed(Out *out, const Fight *fight)
{
    FOR_EACH (const Combatant, force, fight->combatants)
        if (force->due)
            out_line(out, "%s: %s (%s); `muster check %s [-r DIE]`.", force->name,
                     out_paint(out, STYLE_WARN, "a check is owed"), owed_text(out, force),
                     name_quote(out->arena, force->name));
}

static void show_field(Out *out, const Fight *fight)
{
    static Keyword headings[] = {"Attackers", "Defenders"};
    out_line(out, "%s, round %d", battle_title(out, fight->battle), fight->round);
    out_gap(out);
    Grid *grid = grid_new(out, 0, "wlrrlw", NULL);
    for (Side side = SIDE_ATTACKER; side <= SIDE_DEFENDER; side++) {
        gboolean first = side == SIDE_ATTACKER;
        GRID_ROW(grid, out_paint(out, STYLE_BOLD, headings[side]), NULL, NULL, NULL,
                 first ? out_paint(out, STYLE_DIM, "morale") : NULL,
                 first ? out_paint(out, STYLE_DIM, "next check") : NULL);
        FOR_EACH (const Combatant, combatant, fight->combatants)
            if (combatant->side == side)
                add_row(out, grid, fight, combatant);
    }
    grid_end(grid);
    out_gap_if_more(out);
    FOR_EACH (const Combatant, combatant, fight->combatants)
        if (combatant->force)
            show_particulars(out, combatant);
    show_owed(out, fight);
}

void view_field(Out *out, const Fight *fight)
{
    show_field(out, fight);
    out_document(out, field_json(out, fight));
}

static json_t *played_json(const Out *out, const Played *played)
{
    json_t *checks = json_array();
    json_t *events = json_array();
    FOR_EACH (const Event, event, played->events)
        json_array_append_new(event->check ? checks : events, event->check
                                                                  ? check_json(out, event->check)
                                                                  : json_text(event->text));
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
    FOR_EACH (const Event, event, played->events) {
        const Combatant *force =
            event->seat ? played->fight->combatants->pdata[event->seat - 1] : NULL;
        /* The field shows the rest: only what was rolled is news. */
        if (force && (plays_d20(force) ? force->opening_die != TAKING_TEN : !force->who))
            out_line(out, "%s", event->text);
    }
    out_line(
        out, "%s",
        out_paint(out, STYLE_DIM,
                  "`muster hit FORCE N` takes losses; `muster morale FORCE` explains a number."));
    out_document(out, played_json(out, played));
}

/* What will test the force next, or why nothing will. */
static void show_outlook(Out *out, const Fight *fight, const Combatant *force)
{
    const char *losses = losses_text(out, fight, force);
    gboolean past_testing = plays_d20(force) ? condition_of(force->score) == CONDITION_PANICKED
                                             : force->state != STATE_FIGHTING;
    if (force->due)
        return;
    if (force->down)
        out_line(out, "%s: %s, with nobody standing.", force->name, mood_paint(out, "down"));
    else if (losses)
        out_line(out, "%s: next check after %s.", force->name, losses);
    else if (is_immune(fight, force))
        out_line(out, "%s: immune, so no check before round %d.", force->name,
                 force->immune_through + 1);
    else if (past_testing)
        out_line(out, "%s: %s, so losses call for no check.", force->name, combatant_mood(force));
    else
        out_line(out, "%s: no further loss will call for a check.", force->name);
}

void view_played(Out *out, const Played *played, gboolean strength_changed)
{
    const Fight *fight = played->fight;
    GPtrArray *tested = arena_list(out->arena);
    FOR_EACH (const Event, event, played->events) {
        if (event->check)
            check_show(out, event, 0, TRUE);
        else
            out_line(out, "%s", event->text);
        Combatant *about = fight && event->seat ? fight->combatants->pdata[event->seat - 1] : NULL;
        if (!about || !about->force)
            continue;
        /* A hint has said why nothing was rolled, and the outlook would say it again. */
        g_ptr_array_remove(tested, about);
        if (event->kind != EVENT_HINT && (event->check || strength_changed))
            g_ptr_array_add(tested, about);
    }
    out_document(out, played_json(out, played));
    if (!fight)
        return;
    if (played->events->len == 0)
        out_line(out, "Round %d.", fight->round);
    FOR_EACH (const Combatant, force, tested)
        show_outlook(out, fight, force);
    show_owed(out, fight);
}

void view_ending(Out *out, const Ending *ending)
{
    const Battle *battle = ending->fight->battle;
    GPtrArray *broken = arena_list(out->arena);
    json_t *rows = json_array();
    FOR_EACH (const Combatant, force, ending->broken) {
        g_ptr_array_add(broken, arena_printf(out->arena, "%s (%s)", force->name,
                                             mood_paint(out, combatant_mood(force))));
        json_array_append_new(rows, json_pack("{ss ss}", "name", force->name,
                                              plays_d20(force) ? "condition" : "state",
                                              combatant_mood(force)));
    }
    if (ending->abandoned) {
        out_line(out, "%s is abandoned: no result, loss or check of it is kept.", battle->name);
    } else {
        out_line(out, "%s ends in round %d: %s.", battle_title(out, battle), ending->fight->round,
                 ending->winner == SIDE_UNKNOWN
                     ? "a draw"
                     : arena_printf(out->arena, "the %ss won", SIDES[ending->winner]));
        battle_show_results(out, battle);
    }
    if (broken->len)
        out_line(out, "For you to settle, as they fled or surrendered: %s.",
                 text_join(out->arena, broken, 0));
    json_t *json = battle_json(out, battle);
    json_object_update_new(json, json_pack("{sb ss? so}", "abandoned", ending->abandoned, "winner",
                                           keyword_text(SIDES, ending->winner), "broken", rows));
    out_document(out, json);
}
