/* Gathering the chronicle. Of a long campaign it holds the latest battles and the leading people.
 */
#pragma once

#include "campaign/campaign.h"
#include "model/report.h"

/* With `for_players` it has no secrets. */
Chronicle *campaign_report(Campaign *campaign, gboolean for_players);
