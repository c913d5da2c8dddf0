/* From the words of a command line to a request. */
#pragma once

#include "hosts/console.h"

/* The request that `words`, a list of strings without "muster", stand for. */
Action *words_parse(Arena *arena, const GPtrArray *words, GError **error);
/* Parses the words, makes their request, and returns the exit code. */
int words_run(Console *console, const GPtrArray *words);

/* Whether `word` is meant as a flag. A minus and a digit begin a number, such as the year -216. */
gboolean word_is_flag(const char *word);
/* The one of `flags` that `word` is, or NULL. Sets `value` to what is joined to it, or to NULL. An
 * abbreviation is no flag, because a new flag that shared it would break a script. */
const Parameter *word_flag(const GPtrArray *flags, const char *word, const char **value);
