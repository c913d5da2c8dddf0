/* Sheets with what their history makes of them. */
#pragma once

#include "campaign/internal/context.h"

/* `on` is the last date that is read: DATE_END for the present. */
Fortune load_fortune(Campaign *campaign, Id who, Date on);
/* The results of `who`, added up. */
Tally load_tally(Campaign *campaign, Id who, Date on);
/* The same, of those of `filter->who` that pass the filter. */
Tally load_filtered_tally(Campaign *campaign, const BattleFilter *filter);
Leader *load_leader(Campaign *campaign, Sheet *sheet, Date on);
Service load_service(Campaign *campaign, Id who, Date on);
Wages load_wages(Campaign *campaign, const Sheet *sheet);
/* A unit or a person as a follower, on a copy of the sheet that has a henchman's liege as its
 * leader and his level as its own. */
Follower *load_follower(Campaign *campaign, const Sheet *sheet, Date on);
/* The same for one of many, who share each leader through `leaders`, a table by id. */
Follower *load_follower_among(Campaign *campaign, const Sheet *sheet, Date on, GHashTable *leaders);
/* Whether following lieges up from `who` comes round in a circle, on `since` or any later day. */
gboolean lieges_circle(Campaign *campaign, Id who, Date since);

/* The open battle with all that is read live, or NULL. */
Fight *load_fight(Campaign *campaign);
/* The same, but that it refuses where there is none. */
Fight *require_fight(Campaign *campaign, GError **error);
