/* All that the GM's page shows at once. */
#pragma once

#include "campaign/campaign.h"
#include "model/results/screen.h"

Board *campaign_board(Campaign *campaign);
