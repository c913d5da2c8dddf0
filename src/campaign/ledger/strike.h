/* Removing a mistaken entry. */
#pragma once

#include "campaign/campaign.h"

/* Removes it with all that stand with it, such as the other half of a split. */
Entered *campaign_strike_entry(Campaign *campaign, Id id, GError **error);
