/* Reading a morale system's file. */
#pragma once

#include "base/arena.h"
#include "model/morale/rulebook.h"

/* Reads `length` bytes of text. An error names the section and the key at fault. */
Rulebook *rulebook_parse(Arena *arena, const char *text, gsize length, GError **error);
