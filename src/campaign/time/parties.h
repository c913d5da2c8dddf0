/* Several groups of players, each with its own today and its own open battles. */
#pragma once

#include "campaign/campaign.h"

/* Takes up the bookmark of the party of that name, or else makes that open battle the one that the
 * commands of the table mean. Sets `is_battle` to which it was. */
gboolean campaign_switch(Campaign *campaign, const char *name, gboolean *is_battle, GError **error);

/* Makes the commands of the table mean that open battle, for this command alone. */
gboolean campaign_visit_battle(Campaign *campaign, const char *name, GError **error);

/* Of PartyDate, and of OpenBattle. */
GPtrArray *campaign_party_dates(Campaign *campaign);
GPtrArray *campaign_open_battles(Campaign *campaign);

/* Lets days pass for the party whose battle is being played, and so in that battle. */
gboolean campaign_pass_days(Campaign *campaign, int days, GError **error);
