#include "rules/morale/check.h"

#include "base/error.h"
#include "rules/morale/classic.h"
#include "rules/morale/d20.h"

Morale *morale_of(Arena *arena, const Settings *settings, System rules, const Follower *follower,
                  const Situation *situation)
{
    return (rules == SYSTEM_D20 ? d20_morale : classic_morale)(arena, settings, follower,
                                                               situation);
}

Check *check_make(Arena *arena, const Morale *morale, GPtrArray *reasons, int die)
{
    Check *check = ARENA_NEW(arena, Check);
    *check = (Check){.name = morale->follower->sheet->name,
                     .rules = morale->rules,
                     .reasons = reasons,
                     .die = die,
                     .modifiers = morale->modifiers,
                     .total = morale->total};
    FOR_EACH (Modifier, modifier, check->modifiers) {
        Check without = *check;
        without.total -= modifier->value;
        modifier->decided = !g_str_equal(check_outcome(&without), check_outcome(check));
    }
    return check;
}

Event *check_alone(Arena *arena, const Settings *settings, const Follower *follower,
                   const Situation *situation, const char *reason, Dice *dice, GError **error)
{
    int die = 0;
    if (!check_allowed(follower, reason, situation->condition, error) ||
        !dice_take(dice, D20, &die, error))
        return NULL;
    gboolean of_loyalty = reason_tests_loyalty(reason);
    System rules = of_loyalty ? SYSTEM_CLASSIC : (System)follower->sheet->rules;
    GPtrArray *reasons = arena_list(arena);
    g_ptr_array_add(reasons, (char *)(reason ? reason : "called"));
    Check *check =
        check_make(arena, morale_of(arena, settings, rules, follower, situation), reasons, die);
    Event *event = ARENA_NEW(arena, Event);
    *event = (Event){.kind = EVENT_CHECK,
                     .name = check->name,
                     .rules = rules,
                     .text = check_outcome(check),
                     .check = check};
    if (of_loyalty)
        event->text = check_passed(check) ? "stays" : "quitting";
    else if (rules == SYSTEM_CLASSIC)
        event->text = STATES[check_passed(check) ? STATE_FIGHTING : STATE_FLEEING];
    return event;
}

gboolean reason_tests_loyalty(const char *reason)
{
    return g_strcmp0(reason, ENTRY_KINDS[ENTRY_ABUSE]) == 0 ||
           g_strcmp0(reason, ENTRY_KINDS[ENTRY_NEGLECT]) == 0;
}

gboolean check_allowed(const Follower *follower, const char *reason, Condition condition,
                       GError **error)
{
    const char *name = follower->sheet->name;
    if (g_strcmp0(reason, "rally") == 0)
        return REFUSE(error, "a rally has rules of its own; in a battle, `muster rally` makes one");
    if (reason_tests_loyalty(reason))
        return follower->liege ||
               REFUSE(error, "only a henchman checks for %s, and %s is not one", reason, name);
    gboolean d20 = follower->sheet->rules == SYSTEM_D20;
    if (d20 && condition == CONDITION_PANICKED)
        return REFUSE(error, "%s: panicked, and the panicked never check again", name);
    if (g_strcmp0(reason, "advance") != 0)
        return TRUE;
    if (!d20)
        return REFUSE(error, "%s: only shaken d20 troops check to advance, and these play classic",
                      name);
    if (condition == CONDITION_UNKNOWN)
        return REFUSE(error, "%s: only shaken troops check to advance; add --condition shaken",
                      name);
    return condition == CONDITION_SHAKEN ||
           REFUSE(error, "%s: %s, and only shaken troops check to advance", name,
                  CONDITIONS[condition]);
}
