/* The sides of a battle that was entered after the fact. */
#pragma once

#include "campaign/campaign.h"
#include "model/battle/battle.h"

/* Names the sides that results and stances do not tell, and settles the foe. In a draw with no
 * stances and no foe, each name is a side with its leader and its party. `parties` is from an id to
 * the name of the party that it came with, and may be NULL. */
void sides_settle(Campaign *campaign, Battle *battle, GHashTable *parties);
