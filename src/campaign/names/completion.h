/* The campaign's names, for a shell to complete. */
#pragma once

#include "model/results/results.h"

/* Which names. They join the bits of Sort, which stand for those of the roster. */
enum {
    COMPLETE_FORCES = (SORT_ANY + 1) << 0, /* of the open battle */
    COMPLETE_PEOPLE = (SORT_ANY + 1) << 1, /* of the open battle */
    COMPLETE_BATTLES = (SORT_ANY + 1) << 2,
    COMPLETE_FACTIONS = (SORT_ANY + 1) << 3,
    COMPLETE_PLACES = (SORT_ANY + 1) << 4,
    COMPLETE_SIDES = (SORT_ANY + 1) << 5, /* of the open battle */

};

/* Names, as strings, that `typed` may be the beginning of, or of a word of; the inactive only where
 * nobody else fits. `more` is set if some were left out. The file at `path` is never changed or
 * waited for: if it is absent, damaged, busy or of another format, there are no names. */
GPtrArray *campaign_completions(Arena *arena, const char *path, int wanted, const char *typed,
                                gboolean *more);

/* The campaign's systems and settings, on the same terms; where it cannot be read, those of a new
 * one. */
World campaign_completion_world(Arena *arena, const char *path);
