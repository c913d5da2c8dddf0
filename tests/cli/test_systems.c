/* The shipped systems against their games' numbers, which are written out here apart from the
 * files. */
#include "cli.h"

typedef struct {
    const char *id;
    int dice, sides, least, most, standard;
    int holds_on; /* where the score is added: the least total that passes; else 0 */
} Game;

static const Game GAMES[] = {{"ose", 2, 6, 2, 12, 7},        {"bfrpg", 2, 6, 2, 12, 7},
                             {"acks", 2, 6, -6, 4, 0, 6},    {"wwn", 2, 6, 2, 12, 7},
                             {"cairn", 1, 20, 1, 20, 10},    {"shadowdark", 1, 20, -5, 10, 0, 15},
                             {"dnd5e", 1, 20, -5, 15, 0, 10}};

static gboolean passes(const Game *game, int roll, int score)
{
    if (g_str_equal(game->id, "cairn") && (roll == 1 || roll == 20))
        return roll == 1;
    return game->holds_on ? roll + score >= game->holds_on : roll <= score;
}

static double brute_force(const Game *game, int score)
{
    int ways = 0;
    int all = 0;
    for (int first = 1; first <= game->sides; first++)
        for (int second = 1; second <= (game->dice == 2 ? game->sides : 1); second++, all++)
            ways += passes(game, first + (game->dice == 2 ? second : 0), score);
    return (double)ways / all;
}

#define assert_near(json, path, expected)                                                          \
    assert_true(ABS(g_ascii_strtod(json_at(json, path), NULL) - (expected)) < 1e-9)

TEST(every_score_has_the_odds_that_all_the_rolls_give)
{
    ok("init");
    for (const Game *game = GAMES; game < GAMES + G_N_ELEMENTS(GAMES); game++) {
        assert_at(ask("unit add %s --size 8 --rules %s", game->id, game->id), "total",
                  LINE("%d", game->standard));
        for (int score = game->least; score <= game->most; score++) {
            ok("unit edit %s --morale %d", game->id, score);
            assert_near(ask("odds %s", game->id), "check.pass", brute_force(game, score));
        }
        refused("", "unit edit %s --morale %d", game->id, game->most + 1);
        refused("", "unit edit %s --morale %d", game->id, game->least - 1);
    }
}

TEST(three_commands_reach_a_check_from_an_empty_folder)
{
    ok_each("init --rules ose", "fight Crypt --attacker '9 goblins:7' --defender '4 guards:8'");
    const json_t *hit = ask("hit goblins 1 -r 7");
    assert_at(hit, "checks.0.rules+die+total+result+passed", "ose 7 7 holds true");
    assert_at(hit, "checks.0.reasons.*", "first-death");
    assert_at(hit, "forces.0.state+losses_to_check", "fighting 4");
    assert_at(ask("hit goblins 3"), "checks.#", "0");
    /* The second pass is the last check. */
    assert_at(ask("hit goblins 1 -r 2"), "forces.0.state", "last-stand");
    refused("last stand", "check goblins");
    assert_at(ask("hit guards 1 --wounded"), "checks.#", "0");
    assert_at(ask("hit guards 1 -r 9"), "checks.0.reasons.*", "first-death,casualties");
    assert_at(ask("set guards no-retreat"), "forces.1.state", "surrendered");
    refused("no rally", "rally guards");
    ok("undo 2");
    assert_at(ask("field"), "forces.1.state", "fighting");
    refused("2d6", "hit guards 1 -r 13");
}

TEST(each_game_has_its_own_triggers)
{
    /* The losses, out of 10, after which each check comes. */
    static const char *const expected[][2] = {
        {"ose", " 1 5"},   {"bfrpg", " 0 5"},    {"acks", " 1 5"}, {"wwn", " 1"},
        {"cairn", " 1 5"}, {"shadowdark", " 5"}, {"dnd5e", " 5"}};
    ok("init");
    for (gsize i = 0; i < G_N_ELEMENTS(expected); i++) {
        int roll = GAMES[i].holds_on ? GAMES[i].holds_on + 1 : 2;
        const char *seen = "";
        for (int lost = 0; lost < 10; lost++) {
            const json_t *json =
                lost ? ask("hit orcs 1 -r %d", roll)
                     : ask("fight F --attacker '10 orcs:%s' --defender '5 men' -r %d",
                           expected[i][0], roll);
            seen = g_str_equal(json_at(json, "checks.#"), "0") ? seen : LINE("%s %d", seen, lost);
        }
        assert_string_equal(seen, expected[i][1]);
        ok("end --abandon");
    }
}

TEST(the_acks_ladder_and_two_triggers_in_a_round)
{
    static const char *const ladder[] = {[2] = "retreat fleeing",
                                         [3] = "fighting-withdrawal withdrawing",
                                         [5] = "fighting-withdrawal withdrawing",
                                         [6] = "fight-on fighting",
                                         [8] = "fight-on fighting",
                                         [9] = "advance fighting",
                                         [11] = "advance fighting",
                                         [12] = "victory-or-death last-stand"};
    ok_each("init --rules acks",
            "fight F --attacker '8 orcs:0' --defender '8 men:4' --defender '3 serfs:-6'");
    assert_at(ask("field"), "forces.*.state", "fighting,fighting,fleeing");
    for (int roll = 2; roll <= 12; roll++) {
        if (!ladder[roll])
            continue;
        const json_t *json = ask("hit orcs 1 -r %d", roll);
        assert_string_equal(
            LINE("%s %s", json_at(json, "checks.0.result"), json_at(json, "forces.0.state")),
            ladder[roll]);
        ok("undo");
    }
    /* 1 in 36 at the first death, and again at half for the 34 in 36 who still check. */
    assert_near(ask("odds orcs"), "broken_by.50", 1 / 36.0 + 34 / 36.0 / 36);
    assert_near(ask("odds orcs"), "check.results.advance", 9 / 36.0);
    ok("hit orcs 1 -r 4");
    const json_t *second = ask("hit orcs 3 -r 9");
    assert_at(second, "checks.0.modifiers.*.id+value", "together -2");
    assert_at(second, "forces.0.state", "fighting");
    ok_each("undo", "next");
    assert_at(ask("hit orcs 3 -r 9"), "checks.0.total+result", "0 advance");
    assert_at(ask("hit men 7"), "checks.#", "0");
    assert_has(ok("check orcs --bonus 5 -r 6"), "counts as +2");
}

TEST(half_is_unanswered_only_while_the_enemy_is_unhurt)
{
    ok_each("init --rules dnd5e", "fight F --attacker '8 orcs:1' --defender '8 men:1'",
            "chief orcs Gor");
    assert_at(ask("hit men 4 -r 9"), "checks.0.result", "holds");
    assert_at(ask("hit orcs 4"), "checks.#", "0");
    assert_at(ask("fall Gor -r 8"), "checks.0.result", "breaks");
}

TEST(troops_have_their_scores)
{
    static const char *const troops[][3] = {
        {"ose", "militia", "6"},        {"ose", "horde", "7"},        {"ose", "trained", "8"},
        {"ose", "mounted", "9"},        {"ose", "elite", "9"},        {"ose", "fanatics", "10"},
        {"acks", "militia", "-2"},      {"acks", "light-foot", "-1"}, {"acks", "bowmen", "-1"},
        {"acks", "slingers", "-1"},     {"acks", "heavy-foot", "0"},  {"acks", "longbowmen", "0"},
        {"acks", "crossbowmen", "0"},   {"acks", "light-horse", "1"}, {"acks", "medium-horse", "1"},
        {"acks", "horse-archers", "1"}, {"acks", "heavy-horse", "2"}, {"acks", "cataphracts", "2"},
        {"acks", "fanatics", "4"}};
    ok_each("init", "unit add Host --size 9");
    refused("no morale score", "unit edit Host --morale 7");
    for (gsize i = 0; i < G_N_ELEMENTS(troops); i++)
        assert_at(ask("unit edit Host --rules %s --morale %s", troops[i][0], troops[i][1]),
                  "morale", troops[i][2]);
    assert_exit(cli_run("unit edit Host --base 9"), 0, "no effect under acks");
}

TEST(fortune_counts_once_it_is_turned_on)
{
    ok_each("init --rules ose", "leader add Ann", "unit add Pikes --size 9 --leader Ann --morale 8",
            "battle record A --won Ann", "battle record B --won Ann", "battle record C --won Ann");
    assert_has(ok("morale Pikes"), "rules set ose.fortune on");
    ok("rules set ose.fortune on");
    assert_at(ask("check Pikes -r 9"), "checks.0.decided_by.*", "base,lucky");
    assert_at(ask("checks --decided-by lucky"), "*.result", "holds");
    assert_at(ask("sql 'SELECT rules, result FROM checks'"), "*.rules+result", "ose holds");
    assert_has(ok("complete -- 2 ose.f rules set ose.f"), "ose.fortune");
    assert_has(ok("complete -- 4 mil unit edit Pikes --morale mil"), "militia");
    ok("rules set acks.fortune on");
}

TEST(the_fearless_never_check_under_any_system)
{
    ok_each("init", "unit add Golems --size 8 --fearless",
            "fight F --attacker '8 skeletons:fearless' --attacker '8 zombies:9:fearless' "
            "--attacker '8 ghouls:bfrpg:fearless' --defender Golems");
    for (const char *const *name =
             (const char *[]){"skeletons", "zombies", "ghouls", "Golems", NULL};
         *name; name++) {
        assert_at(ask("hit %s 7", *name), "checks.#", "0");
        refused("fearless", "check %s", *name);
    }
}

TEST(a_group_takes_the_score_that_it_last_had)
{
    ok("init --rules ose");
    assert_exit(cli_run("fight A --attacker '9 wolves' --defender '1 goblin:5'"), 0,
                "default of 7");
    assert_at(ask("join '3 goblins' --side defender"), "forces.*.morale_number", "7,5,5");
    ok_each("set wolves --morale 9", "end --draw");
    const json_t *next = ask("fight B --attacker '1 Wolf' --defender '2d4+10 goblins' --seed 1");
    assert_at(next, "forces.*.morale_number", "9,5");
    assert_in_range(g_ascii_strtoll(json_at(next, "forces.1.size"), NULL, 10), 12, 18);
    refused("", "join '2d0 rats' --side attacker");
    assert_at(ask("join '4 orcs:classic:9' --side attacker"), "forces.2.rules", "classic");
}

TEST(a_bestiary_gives_scores)
{
    ok("init");
    put_file("b.csv", "Monster,ML\n\"Ant, Giant\",7 (9)\nSlime,n/a\nTitan,30\nOrc,8\n");
    refused("--rules", "import bestiary b.csv");
    assert_at(ask("import bestiary b.csv --rules ose"), "added+skipped", "2 2");
    assert_at(ask("bestiary"), "*.name+morale", "Ant, Giant 7,Orc 8");
    assert_at(ask("bestiary orcs"), "*.name", "Orc");
    put_file("b.jsonl", "{\"name\":\"Orc\",\"system\":{\"details\":{\"morale\":6}}}\n{\"name\":"
                        "\"Elf\",\"system\":{\"details\":{\"morale\":\"9\"}}}\n");
    assert_at(ask("import bestiary b.jsonl --rules ose"), "added+updated", "1 1");
    assert_at(ask("fight F --attacker '4 giant ants:ose' --attacker '2 elves:ose' --defender '6 "
                  "orcs:ose'"),
              "forces.*.morale_number", "7,9,6");
    misused("does nothing", "import bestiary b.csv --rules ose --split ,");
}

TEST(the_basic_fantasy_monsters)
{
    const char *path = sample_path("bfrpg-monsters/monsters.json");
    ok("init --rules bfrpg");
    ok("import bestiary '%s'", path);
    const json_t *fight = ask("fight F --attacker '6 orcs' --defender '4 skeletons' -r 8");
    assert_at(fight, "checks.*.name+total+result", "orcs 8 holds");
    assert_at(ask("hit skeletons 3"), "checks.#", "0");
}

TEST(each_system_has_a_sample_campaign_with_charts)
{
    for (const Game *game = GAMES; game < GAMES + G_N_ELEMENTS(GAMES); game++) {
        assert_has(ok("demo --rules %s -f %s.db", game->id, game->id), "Lucky");
        assert_has(ok("report -o - -f %s.db", game->id), "The checks of goblins");
        ok("doctor -f %s.db", game->id);
    }
}

int main(void)
{
    RUN_TESTS(CLI_TEST(every_score_has_the_odds_that_all_the_rolls_give),
              CLI_TEST(three_commands_reach_a_check_from_an_empty_folder),
              CLI_TEST(each_game_has_its_own_triggers),
              CLI_TEST(the_acks_ladder_and_two_triggers_in_a_round),
              CLI_TEST(half_is_unanswered_only_while_the_enemy_is_unhurt),
              CLI_TEST(troops_have_their_scores), CLI_TEST(fortune_counts_once_it_is_turned_on),
              CLI_TEST(the_fearless_never_check_under_any_system),
              CLI_TEST(a_group_takes_the_score_that_it_last_had), CLI_TEST(a_bestiary_gives_scores),
              CLI_TEST(the_basic_fantasy_monsters),
              CLI_TEST(each_system_has_a_sample_campaign_with_charts));
}
