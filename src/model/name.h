/* Names and notes: what is allowed, and when two are the same. All text here is valid UTF-8. */
#pragma once

#include "base/arena.h"

enum { NAME_MOST_CHARACTERS = 200, NOTES_MOST_BYTES = 64 * 1024 };

/* The form in which names are compared: case folded, NFKC, spaces single and trimmed, curly
 * apostrophes straight, zero-width spaces gone. Keys are stored, so this is part of the format. */
char *name_key(Arena *arena, const char *text);
/* The start of the word after the one at `key`, or NULL. An apostrophe does not end a word. */
const char *name_next_word(const char *key);
/* Whether `key`, or any word of it, begins with `beginning`. Both are keys. */
gboolean name_begins(const char *key, const char *beginning);

/* `text` without its extra spaces; refused if empty, too long or holding a control character. */
char *name_parse(Arena *arena, const char *text, GError **error);
/* As name_parse, and refuses the words that commands and imports give another meaning. */
char *name_parse_roster(Arena *arena, const char *text, GError **error);
/* Sets `notes` to `text` trimmed and with \n line ends, or to NULL if nothing is left. */
gboolean notes_parse(Arena *arena, const char *text, const char **notes, GError **error);
/* `name` as it would be typed in a shell: quoted where it needs to be. */
const char *name_quote(Arena *arena, const char *name);

/* Letters to add, drop, change or swap to turn one into the other; `most` + 1 if over `most`. */
int name_distance(const char *a, const char *b, int most);

/* A search for "did you mean": start with {.typed = key}, offer each candidate, read `best`. */
typedef struct {
    const char *typed;
    const char *best; /* NULL while nothing is near */
    int distance;
} Nearest;

/* Weighs `key` and each of its words. Returns whether `label` became the best. */
gboolean nearest_offer(Nearest *nearest, const char *key, const char *label);
/* "; did you mean X?", or "". */
const char *nearest_hint(Arena *arena, const Nearest *nearest);
