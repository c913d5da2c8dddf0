/* Which sheets a list keeps. */
#pragma once

#include "campaign/campaign.h"

/* As it is typed. NULL leaves a part off. */
typedef struct {
    const char *faction, *place;
    GPtrArray *where;  /* of strings: KEY=VALUE */
    gboolean inactive; /* adds the dead, the retired and the like */
} RosterFilter;

/* The same, with its names found. */
typedef struct {
    const char *faction, *place;
    GPtrArray *conditions;
} Sieve;

gboolean sieve_start(Campaign *campaign, const RosterFilter *filter, Sieve *sieve, GError **error);
gboolean sieve_keeps(Campaign *campaign, const Sieve *sieve, const Profile *profile);
/* The names of the GM's own fields, as strings. */
GPtrArray *campaign_own_fields(Campaign *campaign);
