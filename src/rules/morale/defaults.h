/* Which system applies where nobody has chosen one. */
#pragma once

#include "model/morale.h"

/* That of a new campaign. */
const System *default_system(void);
/* That of a new person, and the one that any henchman's loyalty is tested under. */
const System *henchman_system(void);
/* The one that a follower's number is kept under between battles: a unit's own, and for a henchman
 * that of his loyalty. */
const System *standing_system(const Sheet *follower);

/* Gives a one-off group what its name suggests, and what follows the colon of "12 orcs:high" or
 * "12 orcs:9"; `suffix` is NULL where there is no colon. */
gboolean group_read(Arena *arena, Sheet *group, const char *name, const char *suffix,
                    GError **error);

/* What a leader is known for, of Modifier, whichever system his followers play. */
GPtrArray *reputation_of(Arena *arena, const Settings *settings, const Leader *leader);
