/* Odds worked out on paper. test_play_random.c compares them with play. */
#include "present/words/words.h"
#include "rules/morale/d20/conditions.h"
#include "rules/morale/odds.h"
#include "troops.h"

static const Situation FRESH = {.size = 40, .stance = STANCE_UNKNOWN};

static Odds *odds_for(const char *fields, const char *leader, Situation situation)
{
    return odds_of(arena, &settings, follower_of(fields, leader ? leader_of(leader, "") : NULL),
                   &situation);
}

TEST_FRESH(a_fresh_classic_group_passes_as_published)
{
    static const struct {
        int dice, plus;
        double pass;
    } rows[] = {{2, 0, 7 / 20.0}, {3, 0, 21 / 40.0}, {2, 6, 13 / 20.0}, {3, 6, 3529 / 4320.0}};
    EACH_ROW (row, rows) {
        int ways = row->dice == 2 ? 36 : 216;
        double sum = 0;
        for (int way = 0; way < ways; way++) {
            int base = row->plus + row->dice + way % 6 + way / 6 % 6 + way / 36;
            sum += chance_of_passing(
                odds_for(arena_printf(arena, "size=40 rules=classic base=%d", base), NULL, FRESH)
                    ->check);
        }
        assert_chance(sum / ways, row->pass);
    }
}

TEST_FRESH(a_classic_rally_goes_through_both_rolls)
{
    static const char orcs[] = "size=40 rules=classic base=10";
    assert_chance(chance_of_passing(odds_for(orcs, "cha=12", FRESH)->rally), 0.3);
    assert_chance(chance_of_passing(odds_for(orcs, "cha=12 rally-skill=30", FRESH)->rally), 0.5);
    assert_false(odds_for(orcs, "", FRESH)->rally);
    const Odds *odds = odds_for(orcs, NULL, FRESH);
    assert_true(!odds->ahead[0] && odds->ahead[1] && !odds->ahead[2]);
    assert_chance(odds->broken_by[1], 0.5);
}

TEST_FRESH(the_next_d20_check_and_a_rally)
{
    /* At +11 the scores run from 12 to 31. */
    static const int faces[CONDITION_COUNT] = {2, 10, 5, 3};
    const Odds *odds = odds_for("size=40 doctors=1 level=11", "", FRESH);
    for (int condition = 0; condition < CONDITION_COUNT; condition++)
        assert_chance(chance_at(odds->check, condition), faces[condition] / 20.0);
    assert_string_equal(odds->now->id, "eager");
    assert_chance(odds->better, 0.1);
    assert_chance(odds->same, 0.5);
    assert_chance(odds->worse, 0.4);
}

TEST_FRESH(breaking_chains_the_checks)
{
    /* At a quarter, 5 faces break, 4 shake and 11 hold. At half, 10 faces break the steady and 12
     * the shaken; of 400 ways, 11*6 + 4*4 are then steady and 11*4 + 4*4 shaken. At three
     * quarters, 5 faces keep the steady unbroken, and 3 the shaken. */
    const Odds *odds = odds_for("size=40 doctors=1", NULL, FRESH);
    assert_chance(odds->broken_by[0], 5 / 20.0);
    assert_chance(odds->broken_by[1], (5 * 20 + 11 * 10 + 4 * 12) / 400.0);
    assert_chance(odds->broken_by[2], 1 - (82 * 5 + 60 * 3) / 8000.0);
    assert_false(odds->rally);
}

TEST_FRESH(thresholds_behind_are_left_out)
{
    Situation situation = FRESH;
    situation.casualties = 20;
    const Odds *odds = odds_for("size=40 doctors=1", NULL, situation);
    assert_true(!odds->ahead[0] && !odds->ahead[1] && odds->ahead[2]);
    assert_chance(odds->broken_by[2], 15 / 20.0);
    situation.condition = "panicked";
    assert_string_equal(notice_text(arena, odds_for("size=40", NULL, situation)->no_check),
                        "panicked");
}

TEST_FRESH(a_loss_that_leaves_nobody_calls_for_no_check)
{
    Situation alone = FRESH;
    alone.size = 1;
    assert_chance(odds_for("size=1", NULL, alone)->broken_by[2], 0);
    assert_chance(odds_for("size=1 rules=classic base=10", NULL, alone)->broken_by[1], 0);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(a_fresh_classic_group_passes_as_published),
              cmocka_unit_test(a_classic_rally_goes_through_both_rolls),
              cmocka_unit_test(the_next_d20_check_and_a_rally),
              cmocka_unit_test(breaking_chains_the_checks),
              cmocka_unit_test(thresholds_behind_are_left_out),
              cmocka_unit_test(a_loss_that_leaves_nobody_calls_for_no_check));
}
