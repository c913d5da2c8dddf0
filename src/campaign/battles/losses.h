/* The losses in a battle's record, and the entries that they make. */
#pragma once

#include "campaign/campaign.h"
#include "model/battle/battle.h"

/* Gives the saved battle the totals of `stated`, of Naming, and writes or corrects their entries.
 */
gboolean losses_state(Campaign *campaign, Battle *battle, const GPtrArray *stated, GError **error);
/* After a battle's dates have changed from those of `old`: moves its entries and its checks with
 * it. */
gboolean losses_move(Campaign *campaign, const Battle *battle, const Battle *old, GError **error);

/* Where one of the days of `old` falls, if it `began` on another date. */
Date losses_moved_day(const Campaign *campaign, const Battle *old, Date began, Date day);
/* Enters `entries`, which are all losses of one unit, without changing its present
 * strength. */
gboolean losses_import(Campaign *campaign, const GPtrArray *entries, GError **error);
/* A unit's entry for its losses in a battle, which is not in a ledger yet. */
Entry losses_entry(const Battle *battle, const Participant *unit, Origin origin);
