/* Henchmen under the published games: hiring, loyalty and wages. */
#include "cli.h"

/* The column of the games' tables that each CHA falls in. */
static int column_of(int charisma)
{
    return (charisma > 3) + (charisma > 5) + (charisma > 8) + (charisma > 12) + (charisma > 15) +
           (charisma > 17);
}

TEST(charisma_sets_loyalty_and_the_hiring_roll)
{
    static const struct {
        const char *id;
        int loyalty[7], hiring[7];
    } games[] = {{"ose", {4, 5, 6, 7, 8, 9, 10}, {-2, -1, -1, 0, 1, 1, 2}},
                 {"bfrpg", {4, 5, 6, 7, 8, 9, 10}, {-3, -2, -1, 0, 1, 2, 3}},
                 {"acks", {-3, -2, -1, 0, 1, 2, 3}, {-3, -2, -1, 0, 1, 2, 3}}};
    ok_each("init", "leader add Ann", "leader add Bo");
    for (gsize i = 0; i < G_N_ELEMENTS(games); i++) {
        ok("leader edit Ann --cha none");
        assert_at(ask("henchman add %s --liege Ann --rules %s", games[i].id, games[i].id),
                  "morale_number", LINE("%d", games[i].loyalty[3]));
        for (int charisma = 2; charisma <= 19; charisma++) {
            ok("leader edit Ann --cha %d", charisma);
            ok("leader edit Bo --cha %d", charisma);
            assert_at(ask("henchman show %s", games[i].id), "morale_number",
                      LINE("%d", games[i].loyalty[column_of(charisma)]));
            assert_at(ask("hire Cob --liege Bo --rules %s -r 2", games[i].id), "total+hired",
                      LINE("%d false", games[i].hiring[column_of(charisma)]));
        }
    }
}

TEST(a_liege_can_hire_up_to_his_limit)
{
    static const int charismas[] = {3, 5, 8, 12, 15, 17, 18};
    for (const char *const *id = (const char *[]){"ose", "bfrpg", "acks", NULL}; *id; id++) {
        ok("init --rules %s -f %s.db", *id, *id);
        ok("leader add Ann -f %s.db", *id);
        for (int count = 1; count <= 7; count++) {
            ok("leader edit Ann --cha %d -f %s.db", charismas[count - 1], *id);
            assert_at(ask("hire H%d --liege Ann -r 12 -f %s.db", count, *id), "hired", "true");
            refused("limit", "hire Extra --liege Ann -r 12 -f %s.db", *id);
        }
        assert_exit(cli_run("henchman add Extra --liege Ann -f %s.db", *id), 0, "limit");
    }
}

TEST(only_a_yes_adds_a_henchman)
{
    static const char *const answers[] = {
        [2] = "ill-will false",  [3] = "refuses false",   [5] = "refuses false",
        [6] = "undecided false", [8] = "undecided false", [9] = "accepts true",
        [11] = "accepts true",   [12] = "eager true"};
    ok_each("init --rules ose --date 1372", "leader add Ann --cha 10");
    for (int roll = 2; roll <= 12; roll++)
        if (answers[roll])
            assert_at(ask("hire H%d --liege Ann -r %d", roll, roll), "result+hired", answers[roll]);
    assert_at(ask("henchman list"), "*.name+loyalty+morale_number", "H11 0 7,H12 1 8,H9 0 7");
    assert_at(ask("hire Dun --liege Ann --bonus -1 --date 1373 -r 9"), "result", "undecided");
    assert_at(ask("date"), "today", "1372-01-01");
    refused("already", "hire H9 --liege Ann -r 2");
    refused("no roll for hiring", "hire Dun --liege Ann --rules d20");
}

TEST(every_retainer_checks_after_an_adventure)
{
    ok_each("init --rules ose", "leader add Ann --cha 13", "leader add Bo",
            "henchman add Dun --liege Ann", "henchman add Cob --liege Ann --morale 12",
            "henchman add Eve --liege Bo", "henchman add Old --liege Bo --rules classic");
    assert_at(ask("adventure -r 12,9,7"), "checks.*.name+total+result",
              "Cob 12 stays,Dun 8 quits,Eve 7 stays");
    assert_at(ask("henchman show Dun"), "quitting", "true");
    assert_at(ask("adventure Eve Ann -r 2,2"), "checks.*.name", "Eve,Cob");
    ok_each("henchman transfer Dun --liege Bo");
    assert_exit(cli_run("henchman transfer Dun --liege Ann"), 0, "never to serve");

    ok("fight F --attacker Cob --attacker Dun --defender '4 orcs:8'");
    assert_at(ask("fall Cob"), "checks.#", "0");
    assert_at(ask("check Dun -r 9"), "checks.0.result", "breaks");
}

TEST(acks_loyalty_remembers)
{
    ok_each("init --rules acks --date 1372", "leader add Ann --cha 13",
            "hire Cob --liege Ann -r 9");
    assert_at(ask("adventure"), "checks.#", "0");
    assert_at(ask("henchman level Cob"), "morale_number+wage", "2 50");
    assert_at(ask("adventure -r 6"), "checks.0.result+passed", "grudging true");
    assert_at(ask("adventure"), "checks.#", "0");
    assert_at(ask("check Cob --for loyalty -r 7"), "checks.0.modifiers.*.id+value",
              "charisma 1,service 1,grudge -1");
    const char *gift = json_at(ask("pay Cob --gift 5"), "payments.0.id");
    assert_at(ask("check Cob --for loyalty -r 7"), "checks.0.total", "2");
    ok("undo");
    ok("strike %s", gift);
    assert_has(ok("morale Cob"), "-1");
    ok("henchman edit Cob --wage 60");
    assert_at(ask("check Cob --for abuse -r 10"), "checks.0.total+result", "2 fanatic");
    ok("check Cob --for abuse -r 10");
    assert_at(ask("henchman show Cob"), "loyalty", "2");
    assert_at(ask("check Cob --for calamity -r 2"), "checks.0.total+result", "3 resigns");
    assert_at(ask("henchman level Cob"), "loyalty+quitting+wage", "1 true 60");
    assert_has(ok("show Cob"), "loyalty +2 for the result \"fanatic\"");
    ok("doctor");
}

TEST(acks_wages_follow_the_level)
{
    static const int wages[] = {12,   25,   50,    100,   200,   400,    800,   1600,
                                3000, 7250, 12000, 32000, 50000, 135000, 350000};
    ok_each("init --rules acks", "leader add Ann");
    assert_at(ask("hire Dun --liege Ann -r 9"), "henchman.wage", "null");
    ok("date set 1372");
    assert_at(ask("hire Cob --liege Ann --level 0 -r 9"), "henchman.wage", "12");
    for (int level = 1; level <= 14; level++)
        assert_at(ask("henchman level Cob"), "wage", LINE("%d", wages[level]));
    ok("strike %s", json_at(ask("journal Cob"), "0.id"));
    assert_at(ask("henchman show Cob"), "wage", "135000");
}

TEST(a_natural_2_in_battle_earns_loyalty)
{
    ok_each("init --rules bfrpg", "leader add Ann", "henchman add Cob --liege Ann");
    assert_at(ask("fight F --attacker Cob --defender '4 orcs:8' -r 2,2"), "forces.0.morale_number",
              "8");
    assert_at(ask("henchman show Cob"), "loyalty", "1");
    ok("end --abandon");
    assert_at(ask("henchman show Cob"), "loyalty", "0");
}

TEST(a_game_without_loyalty_leaves_henchmen_to_classic)
{
    ok_each("init --rules cairn", "leader add Ann --cha 18", "leader add Bo");
    assert_at(ask("henchman add Cob --liege Ann"), "rules", "classic");
    ok("system use wwn");
    assert_at(ask("henchman transfer Bo --liege Ann"), "rules+morale_number", "wwn 7");
    assert_at(ask("adventure -r 7"), "checks.*.name+result", "Bo stays");
    assert_at(ask("check Bo --for loyalty -r 11"), "checks.0.result", "quits");
}

TEST(a_calamity_goes_with_its_check)
{
    ok_each("init --rules acks", "leader add Ann", "henchman add Wat --liege Ann",
            "check Wat --for calamity -r 8");
    const json_t *wat = ask("show Wat");
    assert_at(wat, "loyalty", "-1");
    ok("strike %s", json_at(wat, "story.kind=calamity.id"));
    assert_at(ask("show Wat"), "loyalty", "0");
    ok_each("fight Fen --attacker '3 orcs' --defender Wat", "check Wat --for calamity -r 8",
            "end --abandon");
    assert_at(ask("show Wat"), "loyalty", "0");
}

TEST(the_words_of_a_note_change_no_rule)
{
    ok_each("init", "leader add Ann", "henchman add Wat --liege Ann --loyalty 1",
            "henchman add Hob --liege Ann", "henchman adjust Hob --by 1 --note 'as first entered'");
    refused("history", "henchman remove Hob");
    ok("henchman remove Wat");
}

int main(void)
{
    RUN_TESTS(CLI_TEST(charisma_sets_loyalty_and_the_hiring_roll),
              CLI_TEST(a_liege_can_hire_up_to_his_limit), CLI_TEST(only_a_yes_adds_a_henchman),
              CLI_TEST(every_retainer_checks_after_an_adventure), CLI_TEST(acks_loyalty_remembers),
              CLI_TEST(acks_wages_follow_the_level), CLI_TEST(a_natural_2_in_battle_earns_loyalty),
              CLI_TEST(a_game_without_loyalty_leaves_henchmen_to_classic),
              CLI_TEST(a_calamity_goes_with_its_check),
              CLI_TEST(the_words_of_a_note_change_no_rule));
}
