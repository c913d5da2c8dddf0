/* Battles of very many. Their speed is the benchmark's affair. */
#include "scenes.h"

static const char *repeated(const char *words, int times)
{
    GString *text = g_string_new(NULL);
    while (times--)
        g_string_append(text, words);
    return arena_keep(arena, g_string_free(text, FALSE));
}

TEST(groups_of_one_name_are_numbered_past_names_in_use)
{
    ok_each("init", "leader add 'orcs 3'");
    assert_at(ask("fight Fen --attacker '2 orcs 2' --attacker '2 orcs' --attacker '2 Orcs' "
                  "--defender '2 orcs 2'"),
              "forces.*.name", "orcs 2,orcs,Orcs 4,orcs 2 2");
    assert_at(ask("join '2 orcs' --side attacker"), "forces.4.name", "orcs 5");
}

TEST(a_battle_holds_five_thousand_and_no_more)
{
    ok("init");
    refused("at most 5,000", "fight Fen --defender '9 men' %s",
            repeated("--attacker '2 orcs' ", 5000));
    const json_t *field =
        ask("fight Fen --defender '9 men' %s", repeated("--attacker '2 orcs' ", 4999));
    assert_at(field, "forces.#", "5000");
    assert_at(field, "forces.4998.name", "orcs 4999");
    refused("at most 5,000", "join '3 wolves' --side attacker");
    refused("at most 5,000", "chief men Hal");
    ok_each("hit men 5", "end --draw");
}

TEST(a_fall_tests_every_henchman_of_a_large_side)
{
    g_autoptr(GString) roster = g_string_new("name,liege,base\n");
    g_autoptr(GString) names = g_string_new(NULL);
    for (int i = 0; i < 300; i++) {
        g_string_append_printf(roster, "H%03d,Ann,10\n", i);
        g_string_append_printf(names, " H%03d", i);
    }
    put_file("h.csv", roster->str);
    ok_each("init", "leader add Ann", "import henchmen h.csv");
    ok("party set All%s", names->str);
    ok("fight Fen --attacker '9 orcs' --defender All");
    /* Half of the 301 people is 151. */
    assert_at(ask("fall H000"), "forces.name=H001.losses_to_check", "150");
    assert_at(ask("fall Ann"), "checks.#", "299");
}

int main(void)
{
    RUN_TESTS(CLI_TEST(groups_of_one_name_are_numbered_past_names_in_use),
              CLI_TEST(a_battle_holds_five_thousand_and_no_more),
              CLI_TEST(a_fall_tests_every_henchman_of_a_large_side));
}
