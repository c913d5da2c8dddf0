/* The prompt itself. */
#pragma once

#include "base/arena.h"
#include "model/battle/fight.h"

/* "Crypt, round 2, 1 due> ". `fight` may be NULL. */
const char *prompt_text(Arena *arena, const char *party, const Fight *fight);
