#include "rules/morale/classic/base.h"

#include "model/names/name.h"

enum { D6 = 6 };

static const struct {
    const char *formula;
    int dice, plus;
    Keyword *typical;
} CLASS_TABLE[] = {
    [CLASS_LOW] = {"2d6", 2, 0, (Keyword[]){"peasant", "animal", "kobold", "goblin", NULL}},
    [CLASS_STANDARD] = {"3d6", 3, 0,
                        (Keyword[]){"soldier", "elf", "elves", "orc", "hobgoblin", "ogre", NULL}},
    [CLASS_HIGH] = {"2d6+6", 2, 6, (Keyword[]){"knight", "werewolf", "werewolves", "giant", NULL}},
    [CLASS_FANATIC] = {"3d6+6", 3, 6, (Keyword[]){"berserker", "undead", "troll", NULL}},
};

const char *classic_dice(int morale_class)
{
    return CLASS_TABLE[morale_class].formula;
}

gboolean classic_roll_base(Sheet *sheet, Dice *dice)
{
    if (sheet->base != UNKNOWN)
        return FALSE;
    sheet->base = CLASS_TABLE[sheet->morale_class].plus;
    for (int i = 0; i < CLASS_TABLE[sheet->morale_class].dice; i++)
        sheet->base += dice_roll(dice, D6);
    return TRUE;
}

gboolean classic_base_fits(const Sheet *sheet)
{
    int dice = CLASS_TABLE[sheet->morale_class].dice;
    int rolled = sheet->base - CLASS_TABLE[sheet->morale_class].plus;
    return rolled >= dice && rolled <= dice * D6;
}

int classic_class_of(Arena *arena, const char *name)
{
    int found = CLASS_STANDARD;
    const GPtrArray *words = text_split(arena, name_key(arena, name), " -,()/");
    FOR_EACH (const char, word, words)
        for (int i = 0; i < (int)G_N_ELEMENTS(CLASS_TABLE); i++)
            for (Keyword *typical = CLASS_TABLE[i].typical; *typical; typical++)
                if (g_str_equal(word, *typical) ||
                    g_str_equal(word, arena_printf(arena, "%ss", *typical)))
                    found = i;
    return found;
}
