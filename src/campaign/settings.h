/* Founding a campaign, and what holds for all of it: its calendar and its house rules. */
#pragma once

#include "campaign/campaign.h"

/* Fills a campaign that was opened with ACCESS_CREATE. `name` and `system` may be NULL. */
void campaign_found(Campaign *campaign, const char *name, const System *system,
                    const Calendar *calendar);
/* Refused once anything is dated. */
gboolean campaign_set_calendar(Campaign *campaign, const Calendar *calendar, GError **error);
/* `text` is its value, as it is typed. */
gboolean campaign_set_rule(Campaign *campaign, const Setting *setting, const char *text,
                           GError **error);
