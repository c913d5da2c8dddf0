/* The classic morale number, and the house rules that weigh its parts. */
#pragma once

#include "rules/morale/modifiers.h"

enum { CLASSIC_DIE = 20 };
extern const Setting CLASSIC_SETTINGS[];

/* Adds the parts of the follower's number. Of `situation` only the bonus counts. */
void classic_weigh(Weighing *weighing, const Situation *situation);
/* How many faces of the die are at or under `number`. */
int faces_under(int number);
