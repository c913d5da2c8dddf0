/* The morale scores of creatures. */
#pragma once

#include "campaign/campaign.h"
#include "model/results/import.h"

/* The system that a bestiary is for: the one called `id`, or with NULL the campaign's. */
const System *campaign_bestiary_system(Campaign *campaign, const char *id, GError **error);

/* Takes in a list of Creature, and counts what it did in `report`. */
void campaign_import_bestiary(Campaign *campaign, const System *system, const GPtrArray *creatures,
                              ImportReport *report);

/* Of Creature, by name. `search` may be NULL. */
GPtrArray *campaign_bestiary(Campaign *campaign, const char *search);
