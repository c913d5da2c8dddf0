/* The names of creatures, as a bestiary and a GM write them. */
#pragma once

#include "base/arena.h"

typedef struct {
    const char *name;
    const char *rules; /* the id of its system */
    int morale;
    int played; /* the score that it last had in the campaign, or NO_SCORE */
} Creature;

/* The same for "Ant, Giant*", "giant ant" and "Giant Ants". Keys are stored, so this is part of the
 * format. */
char *creature_key(Arena *arena, const char *name);

/* The key of the shorter name that it may go by, as "Normal Wolf" and "Lycanthrope, Werewolf" do;
 * or NULL. */
char *creature_short_key(Arena *arena, const char *name);
