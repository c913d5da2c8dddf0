/* The losses in a battle's record, and the entries that they make. */
#pragma once

#include "campaign/campaign.h"
#include "model/battle/battle.h"

/* The entry for a person who fell, with no date yet. */
Entry losses_fate(Fall fall, int recovery);
/* Gives the saved battle the totals of `stated`, of Naming, and writes or corrects their entries.
 */
gboolean losses_state(Campaign *campaign, Battle *battle, const GPtrArray *stated, GError **error);
/* Gives the battle's entries the date that it has now, in place of `was`. A fate that was dated
 * later than the battle, to outlast some other entry, stays where it is. */
gboolean losses_move(Campaign *campaign, const Battle *battle, Date was, GError **error);
/* Enters `entries`, which are all losses of one unit, without changing its present
 * strength. */
gboolean losses_import(Campaign *campaign, const GPtrArray *entries, GError **error);
/* A unit's entry for its losses in a battle, which is not in a ledger yet. */
Entry losses_entry(const Battle *battle, const Participant *unit, Origin origin);
