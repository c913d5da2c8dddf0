/* What the requests of one host share. */
#pragma once

#include "api/command.h"
#include "campaign/bookmark.h"

struct Call;

/* All of it may be left zero. The host frees its seeds and its bookmark. */
typedef struct {
    gboolean at_prompt;
    const char *screen_path; /* the one campaign that a request of the screen may reach */
    GRand *seeds; /* for the dice of each command; NULL unless the run is to be repeatable */
    Bookmark bookmark;
    /* Is told how far a long task has come, and is given a NULL `doing` at its end. */
    void (*progress)(const char *doing, gint64 done, gint64 total);
    /* Runs the commands that start a host, such as `play`. */
    void (*run_hosted)(struct Call *call);
} Session;
