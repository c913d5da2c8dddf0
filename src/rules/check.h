/* One morale check, under either system. */
#pragma once

#include "model/morale.h"
#include "model/settings.h"

/* The modifiers of `follower` under `rules`. Everything that shows or rolls morale calls this. */
Morale *morale_of(Arena *arena, const Settings *settings, System rules, const Follower *follower,
                  const Situation *situation);
/* The check that `die` makes of `morale`, with the modifiers that decided it marked. */
Check *check_make(Arena *arena, const Morale *morale, GPtrArray *reasons, int die);
/* Whether `reason` is abuse or neglect, which test a henchman's loyalty and not his nerve. */
gboolean reason_tests_loyalty(const char *reason);
/* Refuses a check for `reason` (or NULL) that the follower cannot make in `condition`. */
gboolean check_allowed(const Follower *follower, const char *reason, Condition condition,
                       GError **error);
