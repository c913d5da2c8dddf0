/* Showing and listing the roster. */
#pragma once

#include "campaign/campaign.h"

/* One sheet in full, as it stood `on` a date: DATE_END for the present. */
Profile *campaign_show(Campaign *campaign, Role role, const char *name, Date on, GError **error);

typedef enum { BY_NAME, BY_CHANCE, BY_LIEGE, BY_LEVEL } ProfileOrder;
extern Keyword PROFILE_ORDERS[];

typedef struct {
    Role role;
    gboolean inactive; /* adds the dead, the retired and the like */
    gboolean departed; /* adds henchmen who have left */
    const char *liege; /* keeps to his henchmen; may be NULL */
    ProfileOrder order;
} ProfileQuery;

gboolean campaign_profiles(Campaign *campaign, const ProfileQuery *query, ProfileSink sink,
                           void *data, GError **error);

/* Warns of what an export of that roster cannot carry. */
void campaign_warn_of_export(Campaign *campaign, Role role);

/* For this folder: a profile without its followers and its story. */
Profile *profile_load(Campaign *campaign, Sheet *sheet, Role role, Date on);
/* For this folder: a henchman's entries, battles and checks up to `on`, of Step, oldest first. */
GPtrArray *profile_story(Campaign *campaign, Sheet *sheet, Date on);
/* For this folder: one entry as a step, with the liege whom it names. */
Step *profile_step(Campaign *campaign, const Entry *entry);
/* For this folder: base, service and loyalty, as the house rules weigh them. */
int profile_morale_number(Campaign *campaign, Sheet *sheet, const Service *service);
