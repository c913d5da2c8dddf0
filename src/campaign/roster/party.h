/* Parties: standing lists of people and units. */
#pragma once

#include "campaign/campaign.h"

/* Makes or replaces a party. `members` are strings. */
Party *campaign_set_party(Campaign *campaign, const char *name, const GPtrArray *members,
                          GError **error);
/* Of Party, by name. */
GPtrArray *campaign_parties(Campaign *campaign);
