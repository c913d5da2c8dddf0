/* What became of someone. */
#pragma once

#include "campaign/campaign.h"

/* What may be typed as a fate, in the order of the entries from ENTRY_ACTIVE on. */
extern Keyword FATES[];

/* `length` is that of a wound. */
Entered *campaign_fate(Campaign *campaign, const char *name, EntryKind fate, Duration length,
                       Occasion occasion, GError **error);
