/* A round's losses, taken as one move. */
#pragma once

#include "campaign/campaign.h"

/* `hits` are of Hit. With `next`, the next round starts once their checks are rolled. */
Played *campaign_hit(Campaign *campaign, const GPtrArray *hits, gboolean next, GError **error);
