/* What happened in a battle that was fought at the table. */
#pragma once

#include "campaign/campaign.h"

/* Everyone in it goes by the name that they have today. */
BattleStory *story_load(Campaign *campaign, Battle *battle);
