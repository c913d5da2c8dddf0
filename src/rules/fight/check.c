/* The moves that ask for a roll: check and rally. */
#include "rules/morale/check.h"
#include "base/error.h"
#include "rules/fight/turn.h"

static gboolean roll_and_follow(Turn *turn, Combatant *force, const Move *move, GError **error)
{
    return turn_roll(turn, force, move->bonus, move->note, error) &&
           turn_settle(turn, force, error);
}

static gboolean roll_all_owed(Turn *turn, const Move *move, GError **error)
{
    FOR_EACH (Combatant, force, turn->fight->combatants)
        if (force->force && force_owes_check(force) && !roll_and_follow(turn, force, move, error))
            return FALSE;
    if (turn->played->events->len == 0)
        turn_tell(turn, EVENT_HINT, NULL, "No check is owed. `muster check FORCE` calls for one.");
    return TRUE;
}

/* Refuses a check that the GM calls for, where the rules forbid one. */
static gboolean may_call(Turn *turn, const Combatant *force, const char *reason, GError **error)
{
    if (!check_allowed(force->force, reason, condition_of(force->score), error))
        return FALSE;
    const char *exemption = force_exemption(turn->table.arena, turn->fight, force);
    if (exemption && force_owes_check(force))
        return REFUSE(
            error,
            "%s: %s, so no other check can be called; leave out --for to roll the one that is owed",
            force->name, exemption);
    if (exemption)
        return REFUSE(error, "%s: %s, so no check can be called; %s", force->name, exemption,
                      combatant_standing(force)
                          ? "only a force that is fighting and not immune checks"
                          : "nobody is standing");
    if (g_str_equal(reason, "advance") && force_owes_check(force))
        return REFUSE(
            error, "%s: a check is owed, and it comes before an advance; `muster check` rolls it",
            force->name);
    if (g_str_equal(reason, "intimidate") && force->intimidated && force_rules(force) == SYSTEM_D20)
        return REFUSE(error,
                      "%s: already intimidated, and Intimidate works once on a force in a battle",
                      force->name);
    return TRUE;
}

/* Abuse and neglect leave his state in the battle, and any check that he owes there, alone. */
static gboolean test_loyalty(Turn *turn, const Combatant *force, const Move *move, GError **error)
{
    const Table *table = &turn->table;
    Situation situation = force_situation(turn->fight, force);
    situation.bonus += move->bonus;
    const Event *rolled = check_alone(table->arena, table->settings, force->force, &situation,
                                      move->reason, table->dice, error);
    if (!rolled)
        return FALSE;
    rolled->check->name = force->name;
    rolled->check->note = move->note;
    turn_tell(turn, EVENT_CHECK, force, "%s", rolled->text)->check = rolled->check;
    return TRUE;
}

gboolean play_check(Turn *turn, const Move *move, GError **error)
{
    Combatant *force = move->target;
    if (!force)
        return roll_all_owed(turn, move, error);
    if (reason_tests_loyalty(move->reason))
        return test_loyalty(turn, force, move, error);
    if (move->reason || !force_owes_check(force)) {
        const char *reason = move->reason ? move->reason : "called";
        if (!may_call(turn, force, reason, error))
            return FALSE;
        force->intimidated |= g_str_equal(reason, "intimidate");
        turn_owe(turn, force, reason);
    }
    return roll_and_follow(turn, force, move, error);
}

static gboolean rally_classic(Turn *turn, Combatant *force, const Move *move, GError **error)
{
    const Sheet *leader = force->force->leader->sheet;
    RallyRoll *roll = ARENA_NEW(turn->table.arena, RallyRoll);
    *roll = (RallyRoll){.by = leader->name,
                        .by_skill = TRUE,
                        .die = UNKNOWN,
                        .target = UNKNOWN,
                        .passed = move->skill_passed == TRUE};
    const char *how = "Rally the Troops";
    if (move->skill_passed == UNKNOWN) {
        roll->by_skill = leader->rally_skill != UNKNOWN;
        roll->target = roll->by_skill ? leader->rally_skill : leader->charisma;
        if (!dice_take(turn->table.dice, D20, &roll->die, error))
            return FALSE;
        roll->passed = roll->die <= roll->target;
        how = arena_printf(turn->table.arena, "%d against %s %d", roll->die,
                           roll->by_skill ? how : "CHA", roll->target);
    }
    turn->played->rally = roll;
    turn_tell(turn, EVENT_TOLD, force, "%s %s %s (%s), and gives up next round's attacks.",
              leader->name, roll->passed ? "rallies" : "fails to rally", force->name, how);
    if (!roll->passed)
        return TRUE;
    turn_owe(turn, force, "rally");
    force->by_skill = roll->by_skill;
    if (move->bonus == 0)
        return TRUE;
    if (!turn_holds(turn))
        return roll_and_follow(turn, force, move, error);
    turn_tell(turn, EVENT_HINT, force,
              "The bonus is not kept for a held check; give `--bonus %d` again when you roll it.",
              move->bonus);
    return TRUE;
}

gboolean play_rally(Turn *turn, const Move *move, GError **error)
{
    Combatant *force = move->target;
    if (move->changes_leader) {
        if (!play_new_leader(turn, move, error))
            return FALSE;
        turn_reopen(turn, force);
    }
    if (!force_may_rally(force, move->distance, move->skill_passed != UNKNOWN, error))
        return FALSE;
    if (force_rules(force) == SYSTEM_CLASSIC)
        return rally_classic(turn, force, move, error);
    turn_tell(turn, EVENT_TOLD, force, "%s rallies %s, and does nothing else this round.",
              force->force->leader->sheet->name, force->name);
    turn_owe(turn, force, "rally");
    return roll_and_follow(turn, force, move, error);
}
