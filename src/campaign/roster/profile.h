/* A sheet with what its history makes of it. */
#pragma once

#include "campaign/context.h"

/* A profile without its followers and its story. */
Profile *profile_load(Campaign *campaign, Sheet *sheet, Role role, Date on);
/* The same for one of many: see load_follower_among. */
Profile *profile_load_among(Campaign *campaign, Sheet *sheet, Role role, Date on,
                            GHashTable *leaders);
/* A henchman's entries, battles and checks up to `on`, of Step, oldest first. */
GPtrArray *profile_story(Campaign *campaign, Sheet *sheet, Date on);
/* One entry as a step, with the names that it points to. */
Step *profile_step(Campaign *campaign, const Entry *entry);
/* Base, service and loyalty, as the house rules weigh them. */
int profile_morale_number(Campaign *campaign, Sheet *sheet, const Service *service);
