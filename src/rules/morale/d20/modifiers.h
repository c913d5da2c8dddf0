/* The d20 system's modifiers. */
#pragma once

#include "rules/morale/modifiers.h"

/* Adds every modifier of the follower in `situation`: from the troops, the leader, then the moment.
 */
void d20_weigh(Weighing *weighing, const Situation *situation);
