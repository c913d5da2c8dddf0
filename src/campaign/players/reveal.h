/* Telling the players a secret, and making one. */
#pragma once

#include "campaign/campaign.h"

/* One of the first two is set. */
typedef struct {
    Entered *entered;
    Battle *battle;
} Disclosure;

/* Makes an entry, given by its id, or a battle `secret`, or public. With `forces`, the battle's
 * hidden and disguised forces are shown for what they are. */
gboolean campaign_disclose(Campaign *campaign, const char *what, gboolean secret, gboolean forces,
                           Disclosure *disclosure, GError **error);
