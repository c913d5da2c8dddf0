/* From the WHOs of a command to everyone whom they stand for and bring along. */
#pragma once

#include "campaign/internal/context.h"
#include "model/battle_form.h"

typedef struct {
    const GPtrArray *namings; /* of Naming */
    const GPtrArray *without; /* of strings; may be NULL */
    Date on;                  /* a henchman brings his liege of this date */
    gboolean active_only;
    gboolean create;        /* adds unknown names as leaders, and takes exact names only */
    const GPtrArray *taken; /* of Combatant, or NULL: they are not brought, nor their names used */
} Invitation;

typedef struct {
    Sheet *sheet; /* with id 0 for a one-off group */
    int group;
    const Sheet *brought_by; /* or NULL */
    gboolean in_party;       /* and not named for himself */
    const char *foe;         /* a one-off group's count and name */
} Entrant;

/* Of Entrant: as named, each followed by whoever it brought. */
GPtrArray *participants_gather(Campaign *campaign, const Invitation *invitation, GError **error);
/* Adds a one-off group to the battle's foe. */
void participant_add_foe(Campaign *campaign, Battle *battle, const Entrant *entrant);
/* Tells who brought him, if anyone did. */
void participant_tell_brought(Campaign *campaign, const Entrant *entrant);
