/* Questions about the forces in the open battle. None changes what is saved. */
#pragma once

#include "rules/morale/system.h"

/* Refuses a rally of the force, with the rule that forbids it. */
gboolean force_may_rally(const Combatant *force, const Move *move, GError **error);
/* `bonus` is for the next roll alone. */
Odds *force_odds(Arena *arena, const Settings *settings, const Fight *fight, const Combatant *force,
                 int bonus);
/* The odds at its next check: the one that is due, or else the one that losses will call for, or
 * else one made now. */
Odds *force_next_odds(Arena *arena, const Settings *settings, const Fight *fight,
                      const Combatant *force);

/* Brings up to date what follows from the state: who leads whom, and each force's outlook. */
void fight_survey(Arena *arena, const Settings *settings, Fight *fight);
