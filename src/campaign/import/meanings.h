/* From the names in a file to those on the roster. */
#pragma once

#include "campaign/campaign.h"
#include "model/results/import.h"

/* Whom a name in a file of battles means; NULL for someone new, whose name is left in `name`. A
 * mark such as a dagger is no part of it, unless the roster has it so. */
const Listing *meaning_of_participant(Campaign *campaign, NameRules rules, const char **name);

/* Gives each row of a roster the whole names of those above it, and adds any that the rules say to.
 * A row whose leader is unknown suggests the flag that would find him. */
void meanings_of_superiors(Campaign *campaign, Role role, NameRules rules, const GPtrArray *rows,
                           ImportReport *report);
