/* What the Tab key does at the prompt. */
#pragma once

#include "base/arena.h"

enum { TAB_MOST_CHOICES = 60 };

typedef struct {
    const char *replaced;    /* the end of the line */
    const char *replacement; /* NULL where nothing more is certain */
    GPtrArray *choices;      /* of strings */
} Tab;

/* `typed` is the line up to the cursor, and `campaign` a path. */
Tab tab_complete(Arena *arena, const char *campaign, const char *typed);
