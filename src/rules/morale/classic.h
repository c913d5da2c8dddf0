/* The classic system: bases and morale numbers. */
#pragma once

#include "model/dice.h"
#include "rules/morale/modifiers.h"

/* The parts of the follower's morale number. Of `situation` only the bonus counts. */
Morale *classic_morale(Arena *arena, const Settings *settings, const Follower *follower,
                       const Situation *situation);
/* Rolls the sheet's base if it has none. Returns whether it did. */
gboolean classic_roll_base(Sheet *sheet, Dice *dice);
/* "3d6" */
const char *classic_dice(Arena *arena, int morale_class);
/* Whether the dice of the sheet's class can give its base. */
gboolean classic_base_fits(const Sheet *sheet);
/* The class that a group's name suggests, by the last word of it that does; else standard. */
int classic_class_of(Arena *arena, const char *name);
