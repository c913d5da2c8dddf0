/* What the players' page may know. */
#pragma once

#include "campaign/campaign.h"
#include "model/results/screen.h"

Sight *campaign_sight(Campaign *campaign);
