/* Morale, a check and the odds, for a follower outside a battle or a force within one. */
#pragma once

#include "campaign/campaign.h"

typedef struct {
    const char *name;
    Situation situation;  /* its size and its circumstances are left out */
    const char *situated; /* a flag that gave more of it than a bonus, or NULL */
    gboolean off_field;   /* an open battle is left out of it */
    const Reason *reason; /* for a check; these two may be NULL */
    const char *note;
    int die;          /* the GM's own, for this check; or 0 */
    const char *with; /* a list of circumstances */
} MoraleQuery;

/* `force` is set to the force in the open battle that the name means, or to NULL. */
Morale *campaign_morale(Campaign *campaign, const MoraleQuery *query, const Combatant **force,
                        GError **error);
/* The name may also be a side's or a party's. With none, it rolls every check that is due in the
 * open battle. */
Played *campaign_check(Campaign *campaign, const MoraleQuery *query, GError **error);
Odds *campaign_odds(Campaign *campaign, const MoraleQuery *query, GError **error);
