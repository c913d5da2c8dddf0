#include "troops.h"

#include "rules/fortune.h"

/* "lucky #1, #2, #3", or "". */
static const char *fortune(const char *results)
{
    Fortune found = fortune_read(arena, &settings, outcomes_of(results));
    if (found.luck == LUCK_NONE)
        return found.nearly_lucky ? "nearly" : "";
    return arena_printf(arena, "%s %s", LUCKS[found.luck], fortune_battles(arena, &found));
}

TEST_FRESH(three_wins_are_lucky_and_one_loss_unlucky)
{
    static const char *const rows[][2] = {
        {"", ""},
        {"W", ""},
        {"WW", "nearly"},
        {"WWW", "lucky #1, #2, #3"},
        {"LWWWW", "lucky #3, #4, #5"},
        {"WWWL", "unlucky #4"},
        {"LL", "unlucky #2"},
        {"LW", ""},
        {"LD", ""},
        {"WWWD", ""},
        {"WDWW", "nearly"},
    };
    EACH_ROW (row, rows)
        assert_string_equal(fortune((*row)[0]), (*row)[1]);
}

TEST_FRESH(minor_battles_are_skipped)
{
    assert_string_equal(fortune("www"), "");
    assert_string_equal(fortune("WlWdWl"), "lucky #1, #3, #5");
    assert_string_equal(fortune("Lw"), "unlucky #1");
}

TEST_FRESH(house_rules_for_draws_and_wins)
{
    house_rule("draws", "ignore");
    assert_string_equal(fortune("WDWWD"), "lucky #1, #3, #4");
    assert_string_equal(fortune("LD"), "unlucky #1");
    house_rule("lucky.wins", "1");
    assert_string_equal(fortune("LW"), "lucky #2");
    house_rule("lucky.wins", "4");
    assert_string_equal(fortune("WWW"), "nearly");
}

TEST_FRESH(a_tally_counts_minor_battles_but_not_in_streaks)
{
    Tally tally = {0};
    const GPtrArray *outcomes = outcomes_of("WWlWDWwwLL");
    FOR_EACH (const Outcome, outcome, outcomes)
        tally_add(&tally, &settings, outcome->result, outcome->minor);
    assert_memory_equal(tally.count, ((int[]){6, 3, 1}), sizeof tally.count);
    assert_int_equal(tally.best_streak, 3);
    assert_int_equal(tally.streak, 2);
    assert_int_equal(tally.streak_of, RESULT_LOSS);
    assert_string_equal(tally.form, "WwwLL");
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(three_wins_are_lucky_and_one_loss_unlucky),
              cmocka_unit_test(minor_battles_are_skipped),
              cmocka_unit_test(house_rules_for_draws_and_wins),
              cmocka_unit_test(a_tally_counts_minor_battles_but_not_in_streaks));
}
