/* Leaders, units and parties, and the morale that their sheets give outside a battle. */
#include "scenes.h"

TEST(the_pikes_have_the_modifiers_of_the_worked_example)
{
    scene_pikes();
    const json_t *morale = ask("morale pikes --stance defence --with outnumbered");
    assert_at(morale, "modifiers.*.id+value",
              "formation 2,alignment 2,alignment-gap -1,leadership 5,charisma 2,established 1,"
              "brave 1,lucky 1,stupid -1,outnumbered -1");
    assert_at(morale, "total+score+condition", "11 21 eager");
    assert_at(morale, "modifiers.id=lucky.battles", "[1,2,3]");
    assert_has(ok("morale pikes"), "Red Ford, Crow Hill, Mill Race");
    assert_at(ask("leader show Aldric"), "reputation.*.id", "established,brave,lucky,stupid");
}

TEST(the_situation_changes_the_total)
{
    /* With no stance the Pikes have +10. */
    const char *rows[][2] = {{"", "10"},
                             {"--stance attack", "8"},
                             {"--casualties 9", "10"},
                             {"--casualties 10", "0"},
                             {"--casualties 20", "-5"},
                             {"--casualties 30", "-10"},
                             {"--with outnumbered,outclassed --with outflanked", "5"},
                             {"--with superior-numbers,superior-magic,outflanked", "10"},
                             {"--with fortified=4,cornered,defending-homes", "24"},
                             {"--with betters-retreating,loot", "7"},
                             {"--condition shaken", "8"},
                             {"--condition frightened --bonus -3", "2"}};
    scene_pikes();
    const char *before = folder_state();
    EACH_ROW (row, rows)
        assert_at(ask("morale pikes %s", (*row)[0]), "total", (*row)[1]);
    assert_string_equal(folder_state(), before);
    refused("40", "morale pikes --casualties 41");
    refused("outflanked", "morale pikes --with outflnked");
    refused("fortified=", "morale pikes --with fortified");
    refused("panicked", "check pikes --condition panicked");
}

TEST(every_flag_of_a_sheet_reaches_its_modifier)
{
    const char *rows[][3] = {
        {"unit edit pikes --pay half", "pay", "-2"},
        {"unit edit pikes --alignment LE", "pay", "-4"},
        {"unit edit pikes --alignment CE", "alignment-gap", "-4"},
        {"unit edit pikes --training conscript", "training", "-2"},
        {"unit edit pikes --level 3", "levels", "3"},
        {"unit edit pikes --wis 7", "wisdom", "-2"},
        {"unit edit pikes --wis none", "wisdom", "absent"},
        {"unit edit pikes --healer-levels 4", "healing", "1"},
        {"unit edit pikes --size +1", "healing", "absent"},
        {"unit edit pikes --doctors 0", "healing", "-1"},
        {"unit edit pikes --raise", "healing", "5"},
        {"unit edit pikes --no-raise", "healing", "-1"},
        {"unit edit pikes --mercenary", "mercenary", "-1"},
        {"leader edit Aldric --trait mercenary", "mercenary", "-1"},
        {"leader edit Aldric --no-leadership", "leadership", "absent"},
        {"leader edit Aldric --trait cowardly", "brave", "absent"},
        {"leader edit Aldric --trait smart", "stupid", "absent"},
        {"leader edit Aldric --derive smart --derive stupid", "stupid", "-1"},
        {"leader edit Aldric --deny stupid", "stupid", "absent"},
        {"leader edit Aldric --status captured", "charisma", "absent"},
        {"unit edit pikes --leader Bera --alignment CG", "charisma", "6"},
        {"unit edit pikes --leader none", "charisma", "absent"},
    };
    scene_pikes();
    EACH_ROW (row, rows) {
        ok("%s", (*row)[0]);
        assert_at(ask("morale pikes"), LINE("modifiers.id=%s.value", (*row)[1]), (*row)[2]);
    }
    refused("lucky", "leader edit Bera --trait lucky");
    refused("unit", "unit edit pikes --leader 'Red Pikes'");
    refused("dead", "unit edit pikes --status dead");
}

TEST(a_check_outside_a_battle_changes_only_the_history)
{
    scene_wat();
    assert_at(ask("check pikes --casualties 30 -r 1 --for dragon --note 'It breathed'"),
              "checks.*.reasons+score+condition", "[\"dragon\"] -9 frightened");
    assert_at(ask("check pikes -r 1"), "checks.*.reasons+score", "[\"called\"] 11");
    assert_at(ask("check Wat -r 13"), "checks.*.passed", "true");
    assert_at(ask("check Wat -r 14 --with no-retreat"), "checks.*.passed", "false");
    assert_at(ask("henchman show Wat"), "quitting", "false");
    ok_each("battle remove 3", "leader edit Aldric --cha 3");
    assert_at(ask("checks pikes"), "*.die+total", "1 10,1 -10");
    assert_at(ask("checks pikes"), "0.modifiers.id=lucky.battles", "[1,2,3]");
    refused("henchman", "check pikes --for abuse");
    refused("leader", "check Bera");
}

TEST(a_base_is_rolled_once_and_again_for_a_new_class)
{
    ok_each("init --rules classic", "leader add Ann", "unit add Foot --size 5 --rules d20");
    assert_at(ask("unit add Levy --size 5 --base 2 --class low"), "rules+base", "classic 2");
    ok_each("unit edit Levy --rules d20", "unit edit Levy --rules classic --class low");
    assert_at(ask("morale Levy"), "morale_number+total", "2 2");
    ok("unit edit Levy --class fanatic");
    assert_in_range(json_integer_value(json_object_get(ask("morale Levy"), "total")), 9, 24);
    ok("unit edit Foot --rules classic");
    assert_in_range(json_integer_value(json_object_get(ask("morale Foot"), "total")), 3, 18);
    ok("henchman add Wat --liege Ann --rules d20 --base 11 --level 4");
    assert_at(ask("morale Wat"), "modifiers.*.id+value", "levels 4,healing -1");
    assert_at(ask("check Wat --for abuse -r 11"), "checks.*.rules+morale_number+passed",
              "classic 11 true");
}

TEST(lists_hide_the_inactive)
{
    scene_wat();
    ok_each("leader edit Bera --status retired", "unit edit pikes --status disbanded",
            "henchman leave Wat");
    assert_at(ask("leader list"), "name=Bera", "absent");
    assert_at(ask("leader list --inactive"), "name=Bera.status", "retired");
    assert_at(ask("unit list"), "#", "0");
    assert_at(ask("unit list --inactive"), "*.name", "Red Pikes");
    assert_at(ask("henchman list"), "#", "0");
    assert_at(ask("henchman list --inactive"), "*.name+liege", "Wat null");
    refused("disbanded", "check 'Red Pikes'");
}

TEST(whoever_has_history_or_followers_is_not_removed)
{
    scene_wat();
    ok_each("unit add Bows --size 5 --leader Bera", "party set Pair Bera Aldric", "check pikes");
    refused("retired", "leader remove Aldric");
    refused("retired", "leader remove Bera");
    refused("disbanded", "unit remove 'Red Pikes'");
    ok("fight Ford --attacker Bows --defender '3 orcs'");
    refused("Bows", "unit remove Bows");
    ok_each("end --abandon", "unit remove bows", "leader remove bera", "henchman remove Wat");
    assert_at(ask("party list"), "*.members", "[\"Aldric\"]");
    assert_at(ask("leader add Wat"), "wins", "0");
    ok("doctor");
}

TEST(a_party_means_its_active_members)
{
    scene_wat();
    ok_each("party set Heroes Aldric Bera Wat", "leader edit Bera --status dead");
    assert_at(ask("battle record Fen --won heroes"), "participants.*.name", "Aldric,Wat");
    ok("party set Heroes Bera");
    assert_at(ask("party list"), "*.name+members", "Heroes [\"Bera\"]");
    refused("active", "battle record Bog --won heroes");
    refused("Nobody", "party set Heroes Nobody");
    ok("party remove Heroes");
    assert_at(ask("party list"), "#", "0");
}

TEST(odds_outside_a_battle_are_exact)
{
    scene_wat();
    /* At +10 the dice 1 to 4 are steady, 5 to 9 firm, 10 to 19 eager. */
    const json_t *odds = ask("odds pikes");
    assert_at(odds, "check.steady+firm+eager+inspired", "0.2 0.25 0.5 0.05");
    /* Half: 4 dice of 20 leave them shaken. Three quarters: 5 break the rest, and 7 the shaken. */
    assert_at(odds, "broken_by.25+50+75", "0.0 0.0 0.27");
    assert_at(ask("odds pikes --casualties 20"), "broken_by.25+50", "absent absent");
    assert_at(ask("odds Wat --bonus 2"), "check.pass", "0.75");
}

TEST(reputation_and_fortune_are_shown_only_where_they_count)
{
    static const char *const views[] = {"show Ida", "leader list", "standings", "history Ida",
                                        "status"};
    ok_each("init --rules ose", "leader add Ida --str 18 --trait established",
            "battle record Fen --lost Ida");
    EACH_ROW (view, views)
        assert_lacks(ok("%s", *view), "Unlucky");
    assert_lacks(ok("show Ida"), "Reputation");
    assert_at(ask("show Ida"), "fortune", "unlucky");
    ok("rules set ose.fortune on");
    EACH_ROW (view, views)
        assert_has(ok("%s", *view), "Unlucky");
    assert_lacks(ok("show Ida"), "Reputation");
    ok_each("rules set ose.fortune off", "unit add Pikes --size 9 --leader Ida --rules d20");
    assert_has(ok("show Ida"), "Reputation");
    assert_has(ok("leader list"), "unlucky");
}

int main(void)
{
    RUN_TESTS(CLI_TEST(reputation_and_fortune_are_shown_only_where_they_count),
              CLI_TEST(the_pikes_have_the_modifiers_of_the_worked_example),
              CLI_TEST(the_situation_changes_the_total),
              CLI_TEST(every_flag_of_a_sheet_reaches_its_modifier),
              CLI_TEST(a_check_outside_a_battle_changes_only_the_history),
              CLI_TEST(a_base_is_rolled_once_and_again_for_a_new_class),
              CLI_TEST(lists_hide_the_inactive),
              CLI_TEST(whoever_has_history_or_followers_is_not_removed),
              CLI_TEST(a_party_means_its_active_members),
              CLI_TEST(odds_outside_a_battle_are_exact));
}
