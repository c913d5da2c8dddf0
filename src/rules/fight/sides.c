#include "rules/fight/sides.h"

#include "rules/morale/system.h"

/* What these forces' modifiers come from has changed: they are `one`, or he leads them. */
static void reweigh(Turn *turn, const Combatant *one)
{
    Id person = combatant_person(one);
    FOR_EACH (Combatant, force, turn->fight->combatants)
        if (force->force && (force == one || (person && force->force->sheet->leader == person)))
            force_procedures(force)->react(turn, force, TRIGGER_CHANGED);
}

static gboolean leads_another(const Fight *fight, const Combatant *leader, const Combatant *unit)
{
    FOR_EACH (const Combatant, force, fight->combatants)
        if (force != unit && force->force && force_leader(fight, force) == leader)
            return TRUE;
    return FALSE;
}

static void go_over(Turn *turn, Combatant *one, Side *side)
{
    fight_set_side(one, side);
    turn_tell(turn, EVENT_TOLD, one, "going_over", SIDE_TITLE(side), SEAT(one));
}

gboolean play_new_side(Turn *turn, Combatant *one, Side *side, GError **error)
{
    if (one->side == side)
        return REJECT(error, "already_on_side", one->name, SIDE_TITLE(side));
    Combatant *leader = one->person ? NULL : force_leader(turn->fight, one);
    gboolean follows = leader && !leads_another(turn->fight, leader, one);
    go_over(turn, one, side);
    if (follows)
        go_over(turn, leader, side);
    else if (leader)
        turn_tell(turn, EVENT_HINT, NULL, "leads_others_here", leader->name);
    reweigh(turn, one);
    if (follows)
        reweigh(turn, leader);
    return TRUE;
}

gboolean play_withdraw(Turn *turn, const Move *move, G_GNUC_UNUSED GError **error)
{
    Combatant *one = move->target;
    one->withdrawn = TRUE;
    turn_cancel(one);
    turn_tell(turn, EVENT_TOLD, one, "withdrawing", SEAT(one));
    reweigh(turn, one);
    return TRUE;
}

gboolean play_returns(Turn *turn, const Move *move, G_GNUC_UNUSED GError **error)
{
    if (!move->returns)
        return TRUE;
    FOR_EACH (Combatant, one, move->returns) {
        one->withdrawn = FALSE;
        fight_set_side(one, move->side ? move->side : one->side);
        turn_tell(turn, EVENT_TOLD, one, "returning", SIDE_TITLE(one->side), SEAT(one));
    }
    FOR_EACH (const Combatant, one, move->returns)
        reweigh(turn, one);
    return TRUE;
}

gboolean play_split(Turn *turn, const Move *move, GError **error)
{
    Combatant *parent = move->target;
    Combatant *part = move->detachment;
    Sheet *sheet = parent->force->sheet;
    if (move->count >= combatant_standing(parent) || move->count > sheet->size)
        return REJECT(error, "too_few_to_detach", parent->name, combatant_standing(parent),
                      move->count);
    if (turn->fight->combatants->len >= COMBATANTS_MOST)
        return refuse_crowd(error);
    sheet->size -= move->count;

    /* It is as its parent is, but that it has lost nobody. */
    *part = (Combatant){
        .side = parent->side,
        .who = part->who,
        .name = part->name,
        .force = part->force,
        .fall = FALL_NONE,
        .withdrawn = parent->withdrawn,
        .disguise = {part->disguise.hidden || parent->disguise.hidden, parent->disguise.seen_as},
        .circumstances = parent->circumstances,
        .bonus = parent->bonus,
        .due = part->due,
        .opening_die = parent->opening_die,
        .opening_fixed = TRUE,
        .score = parent->score,
        .state = parent->state,
        .immune_through = parent->immune_through,
        .passes = parent->passes};
    fight_seat(turn->fight, part);
    force_refresh(turn->fight, part);
    turn_tell(turn, EVENT_TOLD, parent, "detached", SEAT(parent), move->count, SEAT(part),
              combatant_standing(parent), combatant_size(parent));
    if (combatant_standing(parent) < combatant_size(parent))
        force_procedures(parent)->react(turn, parent, TRIGGER_LOSSES);
    force_procedures(parent)->react(turn, parent, TRIGGER_CHANGED);
    return TRUE;
}
