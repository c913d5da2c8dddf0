/* Who was on whose side, in a file of battles. */
#pragma once

#include "campaign/campaign.h"
#include "model/results/import.h"

/* The name of a part's side, where its faction or its column tells it and its stance does not; else
 * NULL. */
const char *factions_side_name(const BattleBatch *batch, const BatchBattle *battle,
                               const BatchPart *part);

/* The faction that someone fought for on a day. */
typedef struct {
    Id who;
    Date date;
    const char *faction;
} Allegiance;

/* Enters the changes that a list of them shows, for those who have no faction yet. */
gboolean factions_enter(Campaign *campaign, GPtrArray *allegiances, GError **error);

/* Suggests reading the foes as opponents, if some of them are on the roster. */
void factions_offer_opponents(Campaign *campaign, const BattleBatch *batch, ImportReport *report);
