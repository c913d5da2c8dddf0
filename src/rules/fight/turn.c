#include "rules/fight/turn.h"

#include "rules/morale/check.h"
#include "rules/morale/classic.h"
#include "rules/morale/d20.h"

enum { D4 = 4 };

Event *turn_tell(Turn *turn, EventKind kind, const Combatant *about, const char *format, ...)
{
    Event *event = ARENA_NEW(turn->table.arena, Event);
    *event = (Event){.kind = kind, .round = turn->fight->round};
    if (about) {
        event->seat = about->seat;
        event->name = about->name;
        event->rules = about->force ? force_rules(about) : SYSTEM_D20;
    }
    va_list arguments;
    va_start(arguments, format);
    event->text = arena_keep(turn->table.arena, g_strdup_vprintf(format, arguments));
    va_end(arguments);
    g_ptr_array_add(turn->played->events, event);
    return event;
}

void turn_survey(Turn *turn)
{
    fight_survey(turn->table.arena, turn->table.settings, turn->fight);
}

void turn_owe(Turn *turn, Combatant *force, const char *reason)
{
    if (!g_ptr_array_find_with_equal_func(force->owed, reason, g_str_equal, NULL))
        g_ptr_array_add(force->owed, (char *)reason);
    force->opening_fixed = TRUE;
    g_ptr_array_add(turn->triggered, force);
}

void turn_cancel(Combatant *force)
{
    g_ptr_array_set_size(force->owed, 0);
    force->by_skill = FALSE;
}

void turn_test_casualties(Turn *turn, Combatant *force)
{
    Fight *fight = turn->fight;
    Situation situation = force_situation(fight, force);
    int reached = thresholds_reached(situation.casualties, situation.size);
    const char *exemption = force_exemption(turn->table.arena, fight, force);
    gboolean calls = reached >= QUARTERS / 2;
    if (force_rules(force) == SYSTEM_D20) {
        int passed = BIT(reached) - 1;
        calls = (passed & ~force->fired) != 0;
        force->fired |= passed;
    }
    if (!calls || exemption)
        return;
    if (force_rules(force) == SYSTEM_CLASSIC && force->tested_round == fight->round) {
        if (!force_owes_check(force))
            turn_tell(turn, EVENT_HINT, force,
                      "%s: already checked this round; `muster next` starts round %d.", force->name,
                      fight->round + 1);
        return;
    }
    force->tested_round = fight->round;
    turn_owe(turn, force, "casualties");
}

static Morale *force_morale(const Turn *turn, const Combatant *force, const Situation *situation)
{
    return morale_of(turn->table.arena, turn->table.settings, force_rules(force), force->force,
                     situation);
}

static int opening_modifiers(Turn *turn, const Combatant *force)
{
    turn_survey(turn);
    Situation situation = force_situation(turn->fight, force);
    situation.condition = CONDITION_UNKNOWN;
    return force_morale(turn, force, &situation)->total;
}

static void tell_opening(Turn *turn, Combatant *force, int modifiers, const char *verb)
{
    force->score = force->opening_die + modifiers;
    turn_tell(turn, EVENT_OPENING, force, "%s: %s %d %+d = %d, %s.", force->name, verb,
              force->opening_die, modifiers, force->score, combatant_mood(force))
        ->value = force->score;
}

gboolean turn_open(Turn *turn, Combatant *force, gboolean roll, GError **error)
{
    if (force_rules(force) == SYSTEM_CLASSIC) {
        Sheet *sheet = force->force->sheet;
        const char *rolled = "";
        if (classic_roll_base(sheet, turn->table.dice))
            rolled = arena_printf(turn->table.arena, " (rolled %s for %s class)",
                                  classic_dice(turn->table.arena, sheet->morale_class),
                                  CLASSES[sheet->morale_class]);
        int number = opening_modifiers(turn, force);
        turn_tell(turn, EVENT_OPENING, force, "%s: morale number %d%s.", force->name, number,
                  rolled)
            ->value = number;
        return TRUE;
    }
    force->opening_die = TAKING_TEN;
    if (roll && !dice_take(turn->table.dice, D20, &force->opening_die, error))
        return FALSE;
    tell_opening(turn, force, opening_modifiers(turn, force), "opening score");
    return TRUE;
}

void turn_reopen(Turn *turn, Combatant *force)
{
    const Fight *fight = turn->fight;
    if (force_rules(force) != SYSTEM_D20 || fight->round > 1 || fight->blow_struck ||
        force->opening_fixed)
        return;
    int modifiers = opening_modifiers(turn, force);
    if (force->opening_die + modifiers != force->score)
        tell_opening(turn, force, modifiers, "the opening score is now");
}

static gboolean apply_classic(Turn *turn, Combatant *force, const Check *check, GError **error)
{
    gboolean passed = check_passed(check);
    if (check_has_reason(check, "cornered") && force->state == STATE_FLEEING)
        force->state = passed ? STATE_LAST_STAND : STATE_SURRENDERED;
    else
        force->state = passed ? STATE_FIGHTING : STATE_FLEEING;
    Event *event = turn->played->events->pdata[turn->played->events->len - 1];
    event->text = STATES[force->state];
    if (!passed || !force->by_skill)
        return TRUE;
    int rounds = 0;
    if (!dice_take(turn->table.dice, D4, &rounds, error))
        return FALSE;
    force->immune_through = turn->fight->round + rounds;
    turn_tell(turn, EVENT_TOLD, force, "%s: immune to checks through round %d (%d on 1d4).",
              force->name, force->immune_through, rounds);
    return TRUE;
}

gboolean turn_roll(Turn *turn, Combatant *force, int bonus, const char *note, GError **error)
{
    int die = 0;
    if (!dice_take(turn->table.dice, D20, &die, error))
        return FALSE;
    if (force_cornered(force))
        g_ptr_array_add(force->owed, "cornered");
    GPtrArray *reasons = force->owed;
    force->owed = arena_list(turn->table.arena);
    force->opening_fixed = TRUE;

    turn_survey(turn);
    Situation situation = force_situation(turn->fight, force);
    situation.bonus += bonus;
    if (force_rules(force) == SYSTEM_D20 && g_str_equal(reasons->pdata[0], "rally"))
        situation.earlier_rallies = force->rallies++;
    Check *check =
        check_make(turn->table.arena, force_morale(turn, force, &situation), reasons, die);
    check->name = force->name;
    check->note = note;
    Event *event = turn_tell(turn, EVENT_CHECK, force, "%s", check_outcome(check));
    event->check = check;

    if (check->rules == SYSTEM_CLASSIC && !apply_classic(turn, force, check, error))
        return FALSE;
    if (check->rules == SYSTEM_D20 && !check_has_reason(check, "advance"))
        force->score = check_score(check);
    force->by_skill = FALSE;
    return TRUE;
}

gboolean turn_holds(const Turn *turn)
{
    return turn->table.hold && !dice_left(turn->table.dice);
}

gboolean turn_settle(Turn *turn, Combatant *force, GError **error)
{
    while (force_owes_check(force) && !turn_holds(turn))
        if (!turn_roll(turn, force, 0, NULL, error))
            return FALSE;
    return TRUE;
}
