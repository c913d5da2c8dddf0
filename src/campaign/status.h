/* What the GM should see to. */
#pragma once

#include "campaign/campaign.h"

/* With `all`, its decisions include those of other factions than the players'. */
Overview *campaign_status(Campaign *campaign, gboolean all);
