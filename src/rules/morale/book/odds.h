/* The odds under a system from a file. */
#pragma once

#include "base/arena.h"
#include "model/morale/morale.h"
#include "rules/morale/system.h"

/* The chance that a roll with that total passes. */
double trial_chance(Arena *arena, const Trial *trial, int total);

void book_odds(const Question *question, Odds *odds);
