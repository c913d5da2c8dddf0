#include "model/dice.h"

#include "base/error.h"
#include "base/number.h"

void dice_clear(Dice *dice)
{
    g_clear_pointer(&dice->given, g_array_unref);
    g_clear_pointer(&dice->random, g_rand_free);
}

void dice_seed(Dice *dice, guint32 seed)
{
    g_clear_pointer(&dice->random, g_rand_free);
    dice->random = g_rand_new_with_seed(seed);
}

gboolean dice_give(Dice *dice, const char *list, GError **error)
{
    if (!*list)
        return REFUSE(error, "no die is given; write dice as 12 or 12,7");
    if (!dice->given)
        dice->given = g_array_new(FALSE, FALSE, sizeof(int));
    g_auto(GStrv) faces = g_strsplit(list, ",", -1);
    for (char **text = faces; *text; text++) {
        int face = 0;
        if (!number_parse(*text, 1, DIE_MOST, &face, NULL))
            return REFUSE(error, "a d%d cannot show \"%s\": give 1 to %d, as in 12 or 12,7",
                          DIE_MOST, *text, DIE_MOST);
        g_array_append_val(dice->given, face);
    }
    return TRUE;
}

guint dice_left(const Dice *dice)
{
    return dice->given ? dice->given->len - dice->used : 0;
}

gboolean dice_take(Dice *dice, int sides, int *face, GError **error)
{
    *face =
        dice_left(dice) ? g_array_index(dice->given, int, dice->used++) : dice_roll(dice, sides);
    return *face <= sides || REFUSE(error, "die %u of --roll is a d%d, which cannot show %d",
                                    dice->used, sides, *face);
}

int dice_roll(Dice *dice, int sides)
{
    if (!dice->random)
        dice->random = g_rand_new();
    return g_rand_int_range(dice->random, 1, sides + 1);
}
