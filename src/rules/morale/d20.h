/* The d20 system's modifiers. */
#pragma once

#include "rules/morale/modifiers.h"

/* Every modifier of `follower` in `situation`: from the troops, the leader, then the moment. */
Morale *d20_morale(Arena *arena, const Settings *settings, const Follower *follower,
                   const Situation *situation);
/* How many of the three casualty thresholds `casualties` out of `size` is at or past. */
int thresholds_reached(int casualties, int size);
/* The fewest casualties out of `size` that reach the `quarters`th threshold. */
int threshold_casualties(int quarters, int size);
