/* When two names are the same, and where their words begin. All text here is valid UTF-8. */
#pragma once

#include "base/arena.h"

/* Trims `text` and leaves one plain space for each run of white space, in place. */
char *name_squeeze(char *text);

/* The form in which names are compared: case folded, NFKC, spaces single and trimmed, curly
 * apostrophes straight, zero-width spaces gone. Keys are stored, so this is part of the format. */
char *name_key(Arena *arena, const char *text);
/* The start of the word after the one at `key`, or NULL. An apostrophe does not end a word. */
const char *name_next_word(const char *key);
/* Whether `key`, or any word of it, begins with `beginning`. Both are keys. */
gboolean name_begins(const char *key, const char *beginning);
