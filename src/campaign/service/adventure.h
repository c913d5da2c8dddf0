/* The checks of loyalty that the end of an adventure calls for. */
#pragma once

#include "campaign/campaign.h"

/* `names` are strings: henchmen, parties, or lieges who stand for their henchmen. With none, it
 * takes everyone. */
Played *campaign_adventure(Campaign *campaign, const GPtrArray *names, GError **error);
