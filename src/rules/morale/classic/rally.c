#include "rules/morale/classic/rally.h"

#include "base/error.h"
#include "rules/morale/classic/number.h"

int classic_rally_target(const Sheet *leader)
{
    return leader->rally_skill != UNKNOWN ? leader->rally_skill : leader->charisma;
}

gboolean classic_may_rally(const Combatant *force, const Move *move, GError **error)
{
    if (force->state != STATE_FLEEING)
        return REFUSE(error, "%s: %s, and under the classic rules only the fleeing are rallied",
                      force->name, STATES[force->state]);
    if (!leader_at_hand(force->force))
        return TRUE;

    const Sheet *leader = force->force->leader->sheet;
    gboolean has_skill = move->skill_passed != UNKNOWN || leader->rally_skill != UNKNOWN;
    if (leader->charisma == UNKNOWN && (!has_skill || move->distance != UNKNOWN))
        return REFUSE_ADVISING(error, ADVICE_GIVE_CHARISMA,
                               "a classic rally needs the leader's CHA, and %s has none",
                               leader->name);
    return move->distance <= leader->charisma ||
           REFUSE(
               error,
               "%s is %d feet away, and a rally reaches only as many feet as the leader's CHA, %d",
               leader->name, move->distance, leader->charisma);
}

gboolean classic_rally(Turn *turn, Combatant *force, const Move *move, GError **error)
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
        roll->target = classic_rally_target(leader);
        if (!dice_take(turn->table.dice, CLASSIC_DIE, &roll->die, error))
            return FALSE;
        roll->passed = roll->die <= roll->target;
        how = arena_printf(turn->table.arena, "%d against %s %d", roll->die,
                           roll->by_skill ? how : "CHA", roll->target);
    }
    turn->played->rally = roll;
    turn_tell(turn, EVENT_TOLD, force, "%s %s %s (%s), and gives up next round's attacks.",
              leader->name, roll->passed ? "rallies" : "fails to rally", force->name, how);
    if (roll->passed) {
        turn_make_due(turn, force, reason_of(REASON_RALLY));
        force->by_skill = roll->by_skill;
    }
    return TRUE;
}
