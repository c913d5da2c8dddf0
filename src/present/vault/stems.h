/* The names of a vault's files. Each is safe on every system, can stand in a [[link]], and differs
 * from all others even where capitals and accents are not told apart. */
#pragma once

#include "base/arena.h"

/* `name` as a file's name, without its ending. */
char *stem_of(Arena *arena, const char *name);
/* The `attempt`th stem to try, from 0 on: "Skirmish", "Skirmish (12)", "Skirmish (12-2)". `tag` is
 * what tells this note from others of its name. */
const char *stem_attempt(Arena *arena, const char *stem, const char *tag, int attempt);
/* Two stems or paths collide if their keys are equal. */
const char *stem_key(Arena *arena, const char *stem);
