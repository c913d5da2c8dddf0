/* What a new user does first. */
#include "cli.h"

TEST(the_generals_history_gives_the_old_guard_its_morale)
{
    const char *generals = sample_path("generals/all_battle_war.csv");
    ok("init");
    assert_at(ask("import battles '%s'", generals), "added+new_leaders+bad", "2642 6619 0");
    ok("unit add 'Old Guard' --size 600 --leader Napoleon --training elite --doctors 6");
    const json_t *morale = ask("morale guard");
    assert_at(morale, "modifiers.*.id+value", "training 1,unlucky -1");
    assert_at(morale, "name+total+score+condition", "Old Guard 0 10 steady");
    assert_has(ok("morale guard"), "Waterloo");
    assert_at(ask("leader show Napoleon"), "wins+losses+draws+fortune", "38 5 0 unlucky");
    assert_at(ask("leader show 'Alexander the Great'"), "fortune", "lucky");
    assert_at(ask("standings --all --fortune lucky"), "#", "160");
    assert_at(ask("standings --all --fortune unlucky"), "#", "3101");
    assert_at(ask("import battles '%s'", generals), "added+skipped+new_leaders", "0 2642 0");
}

TEST(three_commands_reach_a_first_check)
{
    refused("muster init", "field");
    ok("init");
    ok("fight Ambush --attacker '12 hobgoblins' --defender '8 soldiers'");
    /* No healing -1, a quarter down -10. */
    assert_at(ask("hit hobgoblins 3 -r 12"), "checks.*.name+die+total+score+condition",
              "hobgoblins 12 -11 1 steady");
}

int main(void)
{
    RUN_TESTS(CLI_TEST(the_generals_history_gives_the_old_guard_its_morale),
              CLI_TEST(three_commands_reach_a_first_check));
}
