/* Where the cursor stands in a command line that is half typed. */
#pragma once

#include "api/command.h"

typedef struct {
    const Command *command; /* NULL until the words name one */
    GPtrArray *arguments;   /* of strings: the words that are no flag, less the command's name */
    GPtrArray *flags;       /* of Flag: all that may be given here */
    const Flag *awaited;    /* the flag whose value comes next, or NULL */
    gboolean flags_ended;   /* by -- */
    const char *file;       /* the value of --file, or NULL */
} Cursor;

/* The cursor after the first `count` of `words`. Unlike call_parse, it passes over any mistake. */
Cursor cursor_after(Arena *arena, const GPtrArray *words, guint count);
/* Whether `word` would be read as a flag. */
gboolean cursor_at_flag(const Cursor *cursor, const char *word);
/* The flag that `word` is, or NULL. Sets `value` to what is joined to it, or to NULL. */
const Flag *cursor_flag(const Cursor *cursor, const char *word, const char **value);
