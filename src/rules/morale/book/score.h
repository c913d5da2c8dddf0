/* A follower's score and modifiers, under a system from a file. */
#pragma once

#include "base/arena.h"
#include "model/morale/morale.h"
#include "rules/morale/modifiers.h"

/* The system's table of settings. */
const Setting *book_settings(Arena *arena, const Rulebook *book);

/* Before any bonus, fortune or circumstance. */
int book_score(const Follower *follower);

/* Whether that score is one at which a force never checks, or never fights. */
gboolean book_never_checks(const Follower *follower);
gboolean book_never_fights(const Follower *follower);

void book_weigh(Weighing *weighing, const Situation *situation);

/* What a table of Charisma gives for a score that may be UNKNOWN; NULL if the table is empty. */
const Line *book_by_charisma(const GPtrArray *table, int charisma);

Notice *book_charisma(Arena *arena, const char *name, int charisma);
