/* The short forms of commands at the prompt. */
#pragma once

#include "base/arena.h"
#include "campaign/campaign.h"

/* Whether the words, a list of strings that is not empty, begin with a command's name. */
gboolean shorthand_is_command(Arena *arena, const GPtrArray *words);

/* Rewrites the words as those of a whole command, or refuses them. `campaign` is NULL where there
 * is none. */
gboolean shorthand_expand(Arena *arena, Campaign *campaign, GPtrArray *words, GError **error);
