/* Where someone went, and whom they joined. */
#pragma once

#include "campaign/campaign.h"

/* Gives each of `names` a place, a faction or both. NULL leaves one as it is, and "" clears it. */
Entered *campaign_move(Campaign *campaign, const GPtrArray *names, const char *place,
                       const char *faction, Occasion occasion, GError **error);
