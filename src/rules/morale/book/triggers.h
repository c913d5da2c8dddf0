/* When a check falls due, under a system from a file. */
#pragma once

#include "model/battle/fight.h"
#include "rules/morale/system.h"

/* The set of the file's triggers that those losses have reached. */
int triggers_reached(const Rulebook *book, const Situation *situation);

/* The set of those that can still call for a check of the follower. `fight` and `force` are NULL
 * outside a battle. */
int triggers_ahead(const Follower *follower, const Situation *situation, const Fight *fight,
                   const Combatant *force);

/* The casualties at which a trigger is reached, if all of them are dead; 0 if losses never reach
 * it. */
int trigger_casualties(const When *when, int size);

void triggers_react(Turn *turn, Combatant *force, Trigger trigger);
