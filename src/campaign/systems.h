/* The morale systems that a campaign plays. */
#pragma once

#include "campaign/campaign.h"

/* The system that `text` names: a built-in or shipped one, or else the one in the file at that
 * path. */
const System *campaign_read_system(Campaign *campaign, const char *text, GError **error);

/* Adds the system in a file, or a shipped one, in place of any with its id. `replaced` says whether
 * there was one. */
const System *campaign_add_system(Campaign *campaign, const char *path, gboolean *replaced,
                                  GError **error);

/* Makes it the system of new followers and groups. */
const System *campaign_use_system(Campaign *campaign, const char *id, GError **error);

/* The setting called `key`. One of a shipped system adds that system to the campaign. */
const Setting *campaign_setting_to_change(Campaign *campaign, const char *key, GError **error);
