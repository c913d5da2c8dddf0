/* The base of a classic morale number, and the classes whose dice roll it. */
#pragma once

#include "model/morale/dice.h"
#include "model/roster/sheet.h"

/* Rolls the sheet's base if it has none. Returns whether it did. */
gboolean classic_roll_base(Sheet *sheet, Dice *dice);
/* "3d6" */
const char *classic_dice(int morale_class);
/* Whether the dice of the sheet's class can give its base. */
gboolean classic_base_fits(const Sheet *sheet);
/* The class that a group's name suggests, by the last word of it that does; else standard. */
int classic_class_of(Arena *arena, const char *name);
