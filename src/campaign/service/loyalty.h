/* What checks, gifts and levels do to a henchman's loyalty and his terms. */
#pragma once

#include "campaign/campaign.h"

/* Saves a rolled check, with the entries that it makes in a henchman's ledger. */
void loyalty_keep_check(Campaign *campaign, Check *check);

/* Rolls and keeps a check that is no part of a battle. */
Event *check_outside_battle(Campaign *campaign, const Follower *follower,
                            const Situation *situation, const Reason *reason, const char *note,
                            GError **error);

/* Cancels any grudge that the henchman holds. `gift` is the entry that does it, or NULL for a
 * raise. */
void loyalty_soothe(Campaign *campaign, const Sheet *sheet, Entry *gift);

/* Moves a henchman who had his system's wage for `level_before` to that of his present level. */
gboolean loyalty_follow_wage(Campaign *campaign, Sheet *sheet, int level_before, const Entry *entry,
                             GError **error);

/* How many active henchmen `liege` has. */
int loyalty_retinue(Campaign *campaign, Id liege);

/* For one who has just entered a service: warns of a feud, and of a retinue past its limit. */
void loyalty_warn_of_service(Campaign *campaign, const Sheet *sheet);
