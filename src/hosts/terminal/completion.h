/* Completion, from the command table's types. */
#pragma once

#include "api/call.h"

typedef struct {
    const GPtrArray *words; /* of the whole line, unquoted */
    guint before;           /* how many stand before the word */
    const char *typed;      /* of that word */
    const char *path;       /* of the campaign */
    int names;              /* any to offer besides, as campaign_completions takes them */
} Incomplete;

/* Of Offer. `files` is set to whether a file's name would also do. */
GPtrArray *complete_word(Arena *arena, const Incomplete *line, gboolean *files);

/* Offers what a word may become. The call's arguments are how many words stand before that word,
 * what is typed of it, and then the words of the whole line; all unquoted, and without "muster". */
void complete_line(Call *call);
