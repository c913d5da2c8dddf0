/* Losses as they are typed at the table: 6, 5w or 25+30w+2c. */
#pragma once

#include "model/battle/fight.h"

/* Who was hit, and how hard. */
typedef struct {
    const char *name;
    int losses[LOSS_COUNT];
} Hit;

/* Whether a word is meant as losses, however badly it is typed. */
gboolean hit_is_losses(const char *word);

/* Adds what `text` says to `losses`. A number with no letter is of the kind `usual`, one of LOSSES.
 */
gboolean hit_parse_losses(const char *text, int usual, int *losses, GError **error);

/* How many of `words`, from the one at `first`, are a name: one, and any more before its losses. */
guint hit_name_words(const GPtrArray *words, guint first);
