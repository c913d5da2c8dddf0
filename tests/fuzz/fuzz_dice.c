#include "fuzz.h"

#include "model/morale/dice.h"

void fuzz(G_GNUC_UNUSED Arena *arena, const char *bytes, gsize size)
{
    GError *error = NULL;
    g_auto(Dice) dice = {0};
    if (!fuzz_is_text(bytes, size) || !fuzz_done(dice_give(&dice, bytes, &error), &error))
        return;
    g_assert_cmpuint(dice_left(&dice), >, 0);
    while (dice_left(&dice)) {
        int face = 0;
        g_assert_true(dice_take(&dice, ROLL_MOST, &face, NULL));
        g_assert_cmpint(face, >=, 1);
    }
}
