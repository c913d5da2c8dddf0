/* Doubts about the names that an import adds. */
#pragma once

#include "campaign/internal/context.h"

/* Before `names` are added, points out the first few that may be someone whom the roster has:
 * a letter off, a part of a name, or several names in one. */
void newcomers_review(Campaign *campaign, const GPtrArray *names);
