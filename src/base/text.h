/* Joining, splitting and shortening UTF-8 text. */
#pragma once

#include "base/number.h"

/* How many names a sentence lists before it says "and 4 more". */
enum { NAMES_LISTED = 5 };

/* A list of strings as one: "a, b, c". Past `most` of them it ends "and 4 more"; 0 is no limit. */
char *text_join(Arena *arena, const GPtrArray *texts, guint most);
/* The trimmed, non-empty parts of `text` between any of the characters of `separators`. */
GPtrArray *text_split(Arena *arena, const char *text, const char *separators);
/* A message without its middle, if what it quotes has made it too long to read. */
const char *text_shorten(Arena *arena, const char *message);

/* `count` of a list of words, from the one at `first`, with a space between each two. */
char *text_phrase(Arena *arena, const GPtrArray *words, guint first, guint count);
