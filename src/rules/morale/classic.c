#include "rules/morale/classic.h"

#include "model/name.h"

enum { D6 = 6 };

static const struct {
    int dice, plus;
    Keyword *typical;
} CLASS_TABLE[] = {
    [CLASS_LOW] = {2, 0, (Keyword[]){"peasant", "animal", "kobold", "goblin", NULL}},
    [CLASS_STANDARD] = {3, 0,
                        (Keyword[]){"soldier", "elf", "elves", "orc", "hobgoblin", "ogre", NULL}},
    [CLASS_HIGH] = {2, 6, (Keyword[]){"knight", "werewolf", "werewolves", "giant", NULL}},
    [CLASS_FANATIC] = {3, 6, (Keyword[]){"berserker", "undead", "troll", NULL}},
};

const char *classic_dice(Arena *arena, int morale_class)
{
    int plus = CLASS_TABLE[morale_class].plus;
    return arena_printf(arena, "%dd6%s", CLASS_TABLE[morale_class].dice,
                        plus ? arena_printf(arena, "+%d", plus) : "");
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

static void weigh_leaders_fortune(Weighing *weighing, const Leader *leader)
{
    if (!leader || leader->fortune.luck == LUCK_NONE)
        return;
    if (weighing->settings->of[SET_CLASSIC_FORTUNE])
        weigh_fortune(weighing, &leader->fortune, SET_CLASSIC_LUCK);
    else
        remark(weighing,
               arena_printf(
                   weighing->arena,
                   "Not counted: %s is %s (%s). `muster rules set classic.fortune on` counts it.",
                   leader->sheet->name, luck_title(leader->fortune.luck),
                   fortune_battles(weighing->arena, &leader->fortune)));
}

Morale *classic_morale(Arena *arena, const Settings *settings, const Follower *follower,
                       const Situation *situation)
{
    Weighing weighing = weighing_start(arena, settings, follower, SYSTEM_CLASSIC);
    const Sheet *sheet = follower->sheet;
    const Service *service = &follower->service;
    weigh(&weighing, "base", sheet->base,
          classic_base_fits(sheet)
              ? arena_printf(arena, "%s class, %s", CLASSES[sheet->morale_class],
                             classic_dice(arena, sheet->morale_class))
              : "given by the GM");
    if (follower->liege) {
        weigh_setting(&weighing, "service", SET_SERVICE, service->service,
                      arena_printf(arena, "%s risen under %s",
                                   count_text(arena, service->service, "level", "levels"),
                                   follower->liege));
        weigh_setting(&weighing, "loyalty", SET_LOYALTY, service->loyalty,
                      arena_printf(arena, "adjustments under %s", follower->liege));
    }
    weigh_leaders_fortune(&weighing, leader_at_hand(follower));
    weigh_bonus(&weighing, situation);
    return weighing.morale;
}
