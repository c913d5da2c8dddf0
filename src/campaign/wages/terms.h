/* Keeping the terms of a wage in step with its sheet. */
#pragma once

#include "campaign/campaign.h"

typedef struct {
    gboolean new_sum; /* the wage on the sheet has just been given */
    Date payday;      /* one that the GM named, or UNDATED */
    Id entry; /* the one that brought it about, and that it is struck or hidden with; or 0 */
} WageChange;

/* Adds terms from today, if the sheet's wage, the pay period or the payday is not as in the last.
 */
gboolean wage_terms_follow(Campaign *campaign, const Sheet *sheet, const WageChange *change,
                           GError **error);

/* Removes any terms that go with an entry that is struck, and puts the sheet's wage back. */
void wage_terms_strike(Campaign *campaign, Sheet *sheet, const Entry *entry);
