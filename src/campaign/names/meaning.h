/* What the prompt needs to know to read a line. */
#pragma once

#include "campaign/campaign.h"

/* The open battle, or NULL. */
const Fight *campaign_open_fight(Campaign *campaign);

typedef enum {
    MEANS_NOTHING,
    MEANS_RECORD, /* something that can be shown */
    MEANS_PERSON, /* in the battle, where he only leads */
    MEANS_FORCE,  /* in the battle */
} Meaning;

/* What a name may be, whether or not it fits several. `fight` may be NULL. */
Meaning campaign_meaning(Campaign *campaign, const Fight *fight, const char *text);
