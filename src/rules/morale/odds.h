/* Exact chances, from trying every die. */
#pragma once

#include "rules/morale/system.h"

Odds *odds_answer(const Question *question);
/* The odds of a follower outside a battle. */
Odds *odds_of(Arena *arena, const Settings *settings, const Follower *follower,
              const Situation *situation);

/* For the systems: the follower's morale in `situation`, with `bonus` besides. */
Morale *question_morale(const Question *question, Situation situation, int bonus);
/* For the systems: a list of Chance, from the ways out of `all` that give each of the results. */
GPtrArray *question_chances(const Question *question, const gint64 *ways, gint64 all);
