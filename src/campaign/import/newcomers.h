/* Doubts about the names that an import adds. */
#pragma once

#include "campaign/context.h"
#include "model/results/import.h"

/* Before `names` are added, points out the first few that may be someone whom the roster has:
 * a letter off, a part of a name, or several names in one. It adds the flags that would help to
 * `report`, which is NULL where none would. */
void newcomers_review(Campaign *campaign, const GPtrArray *names, ImportReport *report);

/* Tells of those who are added as leaders, and counts them. */
void newcomers_announce(Campaign *campaign, const GPtrArray *names, ImportReport *report);
