/* Where the cursor stands in a command line that is half typed. */
#pragma once

#include "api/command.h"

typedef struct {
    const Command *command;   /* NULL until the words name one */
    GPtrArray *arguments;     /* of strings: the words that are no flag, less the command's name */
    GPtrArray *flags;         /* of Parameter: all that may be given here */
    const Parameter *awaited; /* the flag whose value comes next, or NULL */
    gboolean flags_ended;     /* by -- */
    const char *file;         /* the value of --file, or NULL */
} Cursor;

/* The cursor after the first `count` of `words`. Unlike words_parse, it passes over any mistake. */
Cursor cursor_after(Arena *arena, const GPtrArray *words, guint count);
/* Whether `word` would be read as a flag. */
gboolean cursor_at_flag(const Cursor *cursor, const char *word);
