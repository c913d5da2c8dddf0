/* What a run of commands shares: one for a command in the shell, and many at the prompt. */
#pragma once

#include "campaign/bookmark.h"

#include <stdio.h>

typedef struct {
    FILE *output, *errors;
    gboolean at_prompt;
    int line;     /* of a script, for its messages; else 0 */
    GRand *seeds; /* for the dice of each command; NULL unless the run is to be repeatable */
    Bookmark bookmark;

    /* For a request of the screen alone, which has no streams. */
    const char *screen_path; /* the one campaign that it may reach */
    GString *printed, *complaints;
    int columns;
} Session;

void session_clear(Session *session);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Session, session_clear)

/* Writes a warning or an error. */
void session_complain(const Session *session, const char *text);
