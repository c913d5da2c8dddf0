#include "rules/morale/turn.h"

Event *turn_report(Turn *turn, EventKind kind, const Combatant *about)
{
    Event *event = ARENA_NEW(turn->table.arena, Event);
    *event = (Event){.kind = kind, .round = turn->fight->round};
    if (about) {
        event->seat = about->seat;
        event->name = about->name;
        event->system = about->force ? force_system(about) : NULL;
    }
    g_ptr_array_add(turn->played->events, event);
    return event;
}

Event *turn_tell(Turn *turn, EventKind kind, const Combatant *about, const char *format, ...)
{
    Event *event = turn_report(turn, kind, about);
    va_list arguments;
    va_start(arguments, format);
    event->text = arena_keep(turn->table.arena, g_strdup_vprintf(format, arguments));
    va_end(arguments);
    return event;
}

void turn_make_due(Turn *turn, Combatant *force, const Reason *reason)
{
    reasons_add(force->due, reason);
    force->opening_fixed = TRUE;
    g_hash_table_add(turn->triggered, force);
}

void turn_cancel(Combatant *force)
{
    g_ptr_array_set_size(force->due, 0);
    force->by_skill = FALSE;
    force->unrolled = 0;
}

gboolean turn_set_state(Turn *turn, Combatant *force, const Move *move, GError **error)
{
    if (move->state == UNKNOWN)
        return REFUSE_ADVISING(error, ADVICE_GIVE_STATE,
                               "%s plays %s, where a force has a state, such as fleeing, and no "
                               "score that rises and falls",
                               force->name, force_system(force)->id);
    force->state = (State)move->state;
    turn_tell(turn, EVENT_TOLD, force, "%s: the GM sets the state to %s.", force->name,
              STATES[force->state]);
    return TRUE;
}
