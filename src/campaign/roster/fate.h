/* What became of someone, and where they went. */
#pragma once

#include "campaign/campaign.h"

/* What may be typed as a fate, in the order of the entries from ENTRY_ACTIVE on. */
extern Keyword FATES[];

/* `length` is that of a wound. */
Entered *campaign_fate(Campaign *campaign, const char *name, EntryKind fate, Duration length,
                       Occasion occasion, GError **error);
/* Gives each of `names` a place, a faction or both. NULL leaves one as it is, and "" clears it. */
Entered *campaign_post(Campaign *campaign, const GPtrArray *names, const char *place,
                       const char *faction, Occasion occasion, GError **error);
