/* Dividing treasure. */
#pragma once

#include "campaign/campaign.h"

/* Divides `sum` among `names`, and enters each henchman's part as a gift. Returns a list of
 * Portion. */
GPtrArray *campaign_share(Campaign *campaign, Money sum, const GPtrArray *names, const char *note,
                          GError **error);
