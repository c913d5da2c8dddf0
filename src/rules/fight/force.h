/* Questions about a force in the open battle. None changes what is saved. */
#pragma once

#include "model/fight.h"
#include "model/settings.h"

System force_rules(const Combatant *force);
/* The force's leader, if he is on its side of the battle, standing or not; else NULL. */
Combatant *force_leader(const Fight *fight, const Combatant *force);
/* What the battle gives it. A henchman's casualties are the fallen among the people of his side. */
Situation force_situation(const Fight *fight, const Combatant *force);
/* Why a check cannot fall due for it now ("panicked"); NULL if one can. */
const char *force_exemption(Arena *arena, const Fight *fight, const Combatant *force);
/* Whether it is fleeing with no retreat, and owes no other check. */
gboolean force_cornered(const Combatant *force);
gboolean force_owes_check(const Combatant *force);
/* Refuses a rally of the force, with the rule that forbids it. `distance` may be UNKNOWN. */
gboolean force_may_rally(const Combatant *force, int distance, gboolean outcome_stated,
                         GError **error);
/* Whether it has run or given up. */
gboolean force_broken(const Combatant *force);
/* Brings up to date what follows from the state: who leads whom, and each force's outlook. */
void fight_survey(Arena *arena, const Settings *settings, Fight *fight);
