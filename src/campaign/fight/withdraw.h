/* Leaving the open battle. `names` are strings. */
#pragma once

#include "campaign/campaign.h"

Played *campaign_withdraw(Campaign *campaign, const GPtrArray *names, GError **error);
/* Takes out those who were entered by mistake, with their losses and their checks. */
Played *campaign_erase_combatants(Campaign *campaign, const GPtrArray *names, GError **error);
