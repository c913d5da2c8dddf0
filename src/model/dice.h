/* The dice of one command: the GM's own first, then muster's. */
#pragma once

#include "base/arena.h"

/* The highest that any die shows. */
enum { DIE_MOST = 20 };

typedef struct {
    GArray *given; /* of int */
    guint used;
    GRand *random; /* made on the first roll, unless seeded */
} Dice;

void dice_clear(Dice *dice);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Dice, dice_clear)

/* Makes muster's own rolls repeatable. */
void dice_seed(Dice *dice, guint32 seed);
/* Adds the GM's dice from "12,7,3". */
gboolean dice_give(Dice *dice, const char *list, GError **error);
/* How many of the GM's dice are not used yet. */
guint dice_left(const Dice *dice);
/* The GM's next die, refused if a die of `sides` cannot show it; without one, a roll. */
gboolean dice_take(Dice *dice, int sides, int *face, GError **error);
/* A roll that never uses the GM's dice. */
int dice_roll(Dice *dice, int sides);
