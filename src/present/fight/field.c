#include "present/fight/field.h"

#include "model/names/name.h"
#include "present/battles.h"
#include "present/morale.h"
#include "present/system_json.h"
#include "render/grid.h"

enum { BAR_CELLS = 10, ROOM_FOR_NUMBERS = 50 };

json_t *force_json(const Out *out, const Combatant *force)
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
    disguise_json(json, force->disguise);
    json_object_update_new(
        json,
        json_pack("{si ss? so si so}", "standing", combatant_standing(force), "leader",
                  leader ? leader->sheet->name : NULL, "circumstances",
                  json_texts(circumstances_list(out->arena, &force->circumstances)), "bonus",
                  force->bonus, "losses_to_check", json_known(force->outlook.losses_to_check)));
    return json;
}

json_t *field_json(const Out *out, const Fight *fight)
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

gboolean outlook_is_immune(const Outlook *outlook)
{
    return outlook->first_round && outlook->losses_to_check == UNKNOWN;
}

const char *outlook_losses(const Out *out, const Combatant *force)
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
    if (outlook_is_immune(&force->outlook))
        return arena_printf(out->arena, "after round %d", force->outlook.first_round - 1);
    if (force->outlook.never)
        return "never";
    return force->outlook.at_death ? "first death" : outlook_losses(out, force);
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
        out_line(out, "%s: %s.", force->name,
                 circumstances_reword(out->arena, text_join(out->arena, parts, 0)));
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
    GRID_ROW(grid, name, bar, strength,
             out->width < ROOM_FOR_NUMBERS ? NULL : number_cell(arena, one),
             verdict_paint(out, &one->outlook.state), next_check_cell(out, one));
}

void field_show_due(Out *out, const Fight *fight)
{
    GPtrArray *waiting = arena_list(out->arena);
    FOR_EACH (const Combatant, force, fight->combatants) {
        if (!force->outlook.due)
            continue;
        g_ptr_array_add(waiting, (char *)force->name);
        if (!force->newly_due)
            continue;
        const char *how = out->at_prompt
                              ? arena_printf(out->arena, "roll %s",
                                             roll_text(out->arena, force_system(force)->dice))
                              : arena_printf(out->arena, "`muster check %s [-r DIE]`",
                                             name_quote(out->arena, force->name));
        out_line(out, "%s%s: %s (%s); %s.", out->at_prompt ? CHECK_MARK : "", force->name,
                 out_paint(out, STYLE_WARN, "a check is due"),
                 reasons_text(out->arena, force->outlook.due), how);
    }
    gboolean any_older = FALSE;
    FOR_EACH (const Combatant, force, fight->combatants)
        any_older |= force->outlook.due && !force->newly_due;
    if (any_older)
        out_line(out, "%s %s.", out_paint(out, STYLE_WARN, "Checks due:"),
                 text_join(out->arena, waiting, 0));
}

const char *side_heading(Arena *arena, const char *name, Stance stance)
{
    static Keyword headings[] = {"Attackers", "Defenders"};
    if (g_str_equal(name, SIDES[stance]))
        return headings[stance];
    return arena_printf(arena, "%s (%s)", name,
                        stance == STANCE_ATTACKER ? "attacking" : "defending");
}

void field_show(Out *out, const Fight *fight)
{

    out_title(out, "%s, round %d", battle_title(out, fight->battle), fight->round);
    out_gap(out);
    Grid *grid =
        grid_new(out, 0, "lorrlw", (const char *[]){"", "", "", "", "morale", "next check"});
    FOR_EACH (const Side, side, fight->sides) {
        GRID_ROW(grid,
                 out_paint(out, STYLE_BOLD, side_heading(out->arena, side->name, side->stance)),
                 NULL, NULL, NULL, NULL, NULL);
        FOR_EACH (const Combatant, combatant, fight->combatants)
            if (combatant->side == side)
                add_row(out, grid, combatant);
    }
    grid_end(grid);
    out_gap_if_more(out);
    FOR_EACH (const Combatant, combatant, fight->combatants)
        if (combatant->force)
            show_particulars(out, combatant);
    FOR_EACH (const Combatant, combatant, fight->combatants)
        disguise_show(out, combatant->name, combatant->disguise);
    field_show_due(out, fight);
}

void view_field(Out *out, const Fight *fight)
{
    field_show(out, fight);
    out_document(out, field_json(out, fight));
}
