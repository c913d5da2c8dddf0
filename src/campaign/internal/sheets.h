/* New sheets, and those whom a sheet follows or leads. */
#pragma once

#include "campaign/internal/context.h"

/* A new sheet with the campaign's defaults. */
Sheet *roster_blank(Campaign *campaign, Role role, const char *name);
/* The person named as a leader or liege; 0 if refused. */
Id roster_superior(Campaign *campaign, const char *name, gboolean exact, GError **error);
/* Rolls a base where the follower's system needs one, and the sheet has none. `form` is what was
 * given, or NULL. */
void roster_give_base(Campaign *campaign, Sheet *sheet, const Form *form);
/* Tells who is left without a leader, now that `person` is not active. */
void roster_tell_leaderless(Campaign *campaign, const Sheet *person);
