#include "campaigns.h"

void campaign_of_markup(void)
{
    ok_each("init --name '<b>Ragna & Co' --date 1372-01-01", "leader add '<b>Ragna & Co' --cha 14",
            "unit add \"<b>'Pikes' %s\" --size 8 --leader ragna --notes '<b>unit'",
            "henchman add '<b>\"Ulf\"' --liege ragna --base 10 --notes '<b>man'",
            "henchman adjust ulf --by 1 --note '<b>gift'");
    ok("fight \"'><b>Ford\" --place '<b>Wend' --attacker '4 <b>orcs:9' --defender pikes "
       "--defender ulf");
    ok_each("check pikes --for '<b>why' --note '<b>check' -r 10", "hit orcs 2 -r 3",
            "end --won defender --notes '</p><script>alert(1)</script>'");
}

void campaign_of_extremes(void)
{
    const char *wide = arena_keep(arena, g_strnfill(199, 'W'));
    ok("init --name %s --calendar greyhawk", wide);
    ok("leader add L%s --cha 12", wide);
    ok("henchman add H%s --liege LW --base 10 --loyalty 2 --notes %s", wide, wide);
    ok("battle record %s --won LW --foe %s --place %s", wide, wide, wide);
    ok_each("battle record Feast --date '3 Needfest -4' --won HW",
            "battle record Harvest --date '3 Reaping -4' --lost HW");
    ok("unit add U%s --size 10000000 --leader LW --wage 1000", wide);
    ok("fight Melee --attacker '9 wolves' --attacker '12 hobgoblins' --attacker UW "
       "--defender '8 soldiers' --defender '7 spears' --defender '12 orcs:9' --defender HW "
       "--without LW");
    ok_each("set wolves --score -2", "check wolves --for advance -r 19",
            "check soldiers --bonus 900", "check hobgoblins --bonus -900",
            "check HW --for abuse -r 1", "next", "set orcs no-retreat", "hit orcs 7 -r 20,2");
}

void campaign_of_generals(void)
{
    const char *path = sample_path("generals/all_battle_war.csv");
    ok("init");
    ok("import battles '%s'", path);
}
