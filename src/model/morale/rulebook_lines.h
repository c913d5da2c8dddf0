/* The lines of a system's file that hold ranges and results. */
#pragma once

#include "base/arena.h"
#include "model/morale/rulebook.h"

/* The effects that a section of results may use. */
typedef enum { OF_MORALE = 1 << 0, OF_LOYALTY = 1 << 1, OF_HIRING = 1 << 2 } TrialKind;

/* Refuses anything but small letters, digits and hyphens, as ids are written. */
gboolean id_check(const char *text, GError **error);

/* Reads "3..5", "..2", "12.." or "7". */
gboolean range_parse(const char *text, int *low, int *high, GError **error);

/* Sorts a list of Line, and refuses a gap or an overlap, naming the `section` and the key. */
gboolean lines_check(GPtrArray *lines, const char *section, GError **error);

/* Adds one line of results to a trial that has its dice and its test. */
gboolean trial_read_line(Arena *arena, Trial *trial, TrialKind kind, const char *key,
                         const char *value, GError **error);

/* After the last line: refuses results that leave a roll out, and makes the verdicts. */
gboolean trial_finish(Arena *arena, Trial *trial, const char *section, GError **error);
