/* One cell of CSV, safe to open in a spreadsheet. */
#pragma once

#include <glib.h>

typedef enum {
    GUARD_NEVER, /* a number, or a date that a script will read */
    GUARD_ALWAYS,
    GUARD_BUT_DATES, /* text that may be a date before year 1 */
} Guard;

/* Appends `text`, quoted if it must be. Where `guard` says so, what a spreadsheet would run as a
 * formula gets an apostrophe before it. */
void csv_cell_append(GString *to, const char *text, Guard guard);
