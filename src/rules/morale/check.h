/* One morale check, under either system. */
#pragma once

#include "model/dice.h"
#include "model/fight.h"
#include "model/settings.h"

/* The modifiers of `follower` under `rules`. Everything that shows or rolls morale calls this. */
Morale *morale_of(Arena *arena, const Settings *settings, System rules, const Follower *follower,
                  const Situation *situation);
/* The check that `die` makes of `morale`, with the modifiers that decided it marked. */
Check *check_make(Arena *arena, const Morale *morale, GPtrArray *reasons, int die);
/* Rolls a check that has no follow-up and changes no state: one outside a battle, or one for abuse
 * or neglect. `reason` may be NULL. */
Event *check_alone(Arena *arena, const Settings *settings, const Follower *follower,
                   const Situation *situation, const char *reason, Dice *dice, GError **error);
/* Whether `reason` is abuse or neglect, which test a henchman's loyalty and not his nerve. */
gboolean reason_tests_loyalty(const char *reason);
/* Refuses a check for `reason` (or NULL) that the follower cannot make in `condition`. */
gboolean check_allowed(const Follower *follower, const char *reason, Condition condition,
                       GError **error);
