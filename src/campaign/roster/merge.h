/* Making one person of two who are the same under different names. */
#pragma once

#include "campaign/campaign.h"

/* Gives the battles of the person called exactly `duplicate` to `person`, and removes the former,
 * who may have no other history. */
Profile *campaign_merge(Campaign *campaign, const char *duplicate, const char *person,
                        GError **error);
