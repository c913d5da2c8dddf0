/* What the players' page may know. */
#pragma once

#include "campaign/campaign.h"
#include "model/results/screen.h"

PlayersPage *campaign_players_page(Campaign *campaign);
