/* Exact chances, from trying every die. */
#pragma once

#include "model/fight.h"
#include "model/settings.h"

/* The odds of a follower outside a battle. */
Odds *odds_of(Arena *arena, const Settings *settings, const Follower *follower,
              const Situation *situation);
/* The odds of a force in the open battle; `bonus` is for the next roll alone. */
Odds *odds_of_force(Arena *arena, const Settings *settings, const Fight *fight,
                    const Combatant *force, int bonus);
