/* Arrivals, losses and rounds, and the order in which any move is played. */
#include "base/error.h"
#include "rules/fight/turn.h"

static gboolean seat_arrivals(Turn *turn, const Move *move, GError **error)
{
    GPtrArray *combatants = turn->fight->combatants;
    guint present = combatants->len;
    if (!move->arrivals || move->arrivals->len == 0)
        return TRUE;
    FOR_EACH (Combatant, arrival, move->arrivals) {
        g_ptr_array_add(combatants, arrival);
        arrival->seat = (int)combatants->len;
        if (present)
            turn_tell(turn, EVENT_TOLD, arrival, "Joining the %ss: %s.", SIDES[arrival->side],
                      arrival->name);
    }
    FOR_EACH (Combatant, force, combatants) {
        if (!force->force)
            continue;
        const Combatant *leader = force_leader(turn->fight, force);
        if ((guint)force->seat > present) {
            if (!turn_open(turn, force, move->roll_opening, error))
                return FALSE;
        } else if (leader && (guint)leader->seat > present) {
            turn_reopen(turn, force);
        }
    }
    return TRUE;
}

static void suggest_check(Turn *turn, Side arrived_on)
{
    GPtrArray *names = arena_list(turn->table.arena);
    FOR_EACH (const Combatant, other, turn->fight->combatants)
        if (other->force && other->side != arrived_on &&
            !force_exemption(turn->table.arena, turn->fight, other))
            g_ptr_array_add(names, (char *)other->name);
    if (names->len)
        turn_tell(turn, EVENT_HINT, NULL,
                  "If this is a dramatic change for %s, `muster check FORCE` rolls for it.",
                  text_join(turn->table.arena, names, 0));
}

static void tell_strength(Turn *turn, const Combatant *force, int count, const char *what)
{
    Arena *arena = turn->table.arena;
    turn_tell(turn, EVENT_TOLD, force, "%s: %s %s; %s of %s standing.", force->name,
              number_text(arena, count), what, number_text(arena, combatant_standing(force)),
              number_text(arena, combatant_size(force)));
}

static gboolean play_hit(Turn *turn, const Move *move, GError **error)
{
    Combatant *force = move->target;
    if (force->person)
        return REFUSE(error, "%s is a person: troops are hit, and people fall; use `muster fall`",
                      force->name);
    if (move->count > combatant_standing(force))
        return REFUSE(error, "%s: %d standing, so %d cannot be hit", force->name,
                      combatant_standing(force), move->count);
    *(move->fall == FALL_WOUNDED ? &force->wounded : &force->dead) += move->count;
    turn->fight->blow_struck = TRUE;
    tell_strength(turn, force, move->count, FALLS[move->fall]);
    if (combatant_standing(force) == 0)
        turn_cancel(force);
    turn_test_casualties(turn, force);
    return TRUE;
}

static gboolean play_heal(Turn *turn, const Move *move, GError **error)
{
    Combatant *healed = move->target;
    if (healed->person) {
        if (healed->fall != FALL_WOUNDED)
            return REFUSE(error, "%s is %s, and only the wounded can be healed back into the fight",
                          healed->name,
                          healed->fall == FALL_NONE ? "standing" : FALLS[healed->fall]);
        if (move->count > 1)
            return REFUSE(error, "%s is one person; leave the number out", healed->name);
        healed->fall = FALL_NONE;
        turn_tell(turn, EVENT_TOLD, healed, "%s is healed, and back in the fight.", healed->name);
        return TRUE;
    }
    if (move->count == UNKNOWN)
        return FAIL(error, FAULT_USAGE, "say how many to heal: %s has %d wounded", healed->name,
                    healed->wounded);
    if (move->count > healed->wounded)
        return REFUSE(error, "%s: %d wounded, so %d cannot be healed; the dead stay dead",
                      healed->name, healed->wounded, move->count);
    healed->wounded -= move->count;
    tell_strength(turn, healed, move->count, "healed");
    return TRUE;
}

static gboolean play_reinforce(Turn *turn, const Move *move, GError **error)
{
    Combatant *force = move->target;
    if (force->person)
        return REFUSE(error, "%s is one person; `muster join` brings others", force->name);
    if (combatant_size(force) + move->count > STRENGTH_MOST)
        return REFUSE(error, "%s: a force is at most 10,000,000 strong", force->name);
    force->reinforced += move->count;
    tell_strength(turn, force, move->count, "more arrived");
    if (force_rules(force) == SYSTEM_D20 && !force_exemption(turn->table.arena, turn->fight, force))
        turn_owe(turn, force, "reinforced");
    return TRUE;
}

static gboolean play_fall(Turn *turn, const Move *move, GError **error)
{
    Combatant *fallen = move->target;
    Fall before = fallen->fall;
    if (!fallen->person)
        return REFUSE(error,
                      "%s is not one person: people fall, and troops are hit; use `muster hit`",
                      fallen->name);
    if (before != FALL_NONE && (before != FALL_WOUNDED || move->fall == FALL_WOUNDED))
        return REFUSE(error, "%s has already fallen, and is %s", fallen->name, FALLS[before]);
    fallen->fall = move->fall;
    turn->fight->blow_struck = TRUE;
    turn_cancel(fallen);
    turn_tell(turn, EVENT_TOLD, fallen,
              before == FALL_NONE ? "%s falls, %s." : "%s, who lay wounded, is %s.", fallen->name,
              FALLS[fallen->fall]);
    if (before != FALL_NONE)
        return TRUE;
    FOR_EACH (Combatant, force, turn->fight->combatants) {
        if (!force->force || force->side != fallen->side || combatant_standing(force) == 0)
            continue;
        if (force->person)
            turn_test_casualties(turn, force);
        if (force_leader(turn->fight, force) != fallen ||
            fallen->person->sheet->status != STATUS_ACTIVE)
            continue;
        const char *exemption = force_exemption(turn->table.arena, turn->fight, force);
        if (exemption)
            turn_tell(turn, EVENT_HINT, force, "%s: %s, so no check for their leader's fall.",
                      force->name, exemption);
        else
            turn_owe(turn, force, "leader");
    }
    return TRUE;
}

static gboolean play_next(Turn *turn, G_GNUC_UNUSED const Move *move, G_GNUC_UNUSED GError **error)
{
    turn->fight->round++;
    return TRUE;
}

Played *fight_play(const Table *table, Fight *fight, const Move *move, GError **error)
{
    static gboolean (*const plays[])(Turn *, const Move *, GError **) = {
        [MOVE_JOIN] = NULL,        [MOVE_HIT] = play_hit,
        [MOVE_HEAL] = play_heal,   [MOVE_REINFORCE] = play_reinforce,
        [MOVE_FALL] = play_fall,   [MOVE_SET] = play_set,
        [MOVE_CHECK] = play_check, [MOVE_RALLY] = play_rally,
        [MOVE_NEXT] = play_next};
    Played *played = ARENA_NEW(table->arena, Played);
    *played = (Played){.fight = fight, .events = arena_list(table->arena)};
    Turn turn = {*table, fight, played, arena_list(table->arena)};
    gboolean under_way = fight->combatants->len > 0;
    Combatant *target = move->target;
    gboolean was_cornered = target && target->force && force_cornered(target);

    if (target && !target->force &&
        (move->kind == MOVE_SET || move->kind == MOVE_CHECK || move->kind == MOVE_RALLY))
        return REFUSE_NULL(error, "%s only leads, and has no morale; name a force", target->name);
    turn_survey(&turn);
    if (!seat_arrivals(&turn, move, error) ||
        (plays[move->kind] && !plays[move->kind](&turn, move, error)))
        return NULL;
    if (target && target->force && !was_cornered && force_cornered(target))
        g_ptr_array_add(turn.triggered, target);
    /* A check held earlier waits for `check`, unless this move has added to it. */
    FOR_EACH (Combatant, force, fight->combatants)
        if (g_ptr_array_find(turn.triggered, force, NULL) && !turn_settle(&turn, force, error))
            return NULL;

    /* A chief is named from among those who were there already, so he is no arrival. */
    const Combatant *arrival =
        move->arrivals && move->arrivals->len ? move->arrivals->pdata[0] : NULL;
    if (target && move->kind == MOVE_REINFORCE)
        suggest_check(&turn, target->side);
    else if (under_way && arrival && (arrival->who || arrival->force))
        suggest_check(&turn, arrival->side);
    turn_survey(&turn);
    return played;
}
