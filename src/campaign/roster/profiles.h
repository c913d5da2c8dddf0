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
