/* The advice of the rules, as commands and flags. */
#pragma once

#include "base/arena.h"
#include "model/results/advice.h"

/* The remark's sentence, with its advice. */
const char *remark_text(Arena *arena, const Remark *remark);

const char *advised_text(Arena *arena, const GError *error);
