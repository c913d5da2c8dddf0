/* The one implementation behind every system that comes from a file. */
#pragma once

#include "base/arena.h"
#include "model/battle/fight.h"
#include "model/morale/rulebook.h"
#include "model/morale/system.h"
#include "model/names/keyword.h"

/* The fields and flags that count under all of them. */
extern Keyword BOOK_OPTIONS[];

const System *book_system(Arena *arena, const Rulebook *book);

/* Moves a force of the open battle over to a new file with the same id. */
void book_take_over(Arena *arena, Combatant *force, const System *system);
