/* What became of someone. */
#pragma once

#include "campaign/campaign.h"
#include "model/roster/entry_kinds.h"

/* The words of the entries that `fate` writes. */
extern Keyword FATES[];

typedef struct {
    EntryKind kind;
    Duration length;    /* of a wound */
    const char *captor; /* a person or a faction, as it is typed; or NULL */
} Fate;

Entered *campaign_fate(Campaign *campaign, const GPtrArray *names, const Fate *fate,
                       Occasion occasion, GError **error);
