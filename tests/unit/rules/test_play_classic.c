/* A battle under the classic system. */
#include "troops.h"

static Combatant *chief, *orcs;

static void start_orcs(const char *chief_fields)
{
    chief = person_of(STANCE_ATTACKER, chief_fields, "");
    orcs = force_of(STANCE_ATTACKER, "size=12 rules=classic base=10", chief);
    join(orcs, chief, NULL);
}

static void start_fleeing(const char *chief_fields)
{
    start_orcs(chief_fields);
    assert_done(play(hit(orcs, 6), "11"));
    assert_int_equal(orcs->state, STATE_FLEEING);
}

static void next_round(void)
{
    assert_done(play(move_of(MOVE_NEXT, NULL), ""));
}

static void assert_state(Move move, const char *dice, const char *state)
{
    assert_done(play(move, dice));
    assert_string_equal(orcs->outlook.state.id, state);
    assert_false(orcs->outlook.due);
}

TEST_FRESH(the_worked_battle_of_the_orcs)
{
    start_orcs("");
    assert_state(hit(orcs, 7), "10", "fighting");
    next_round();
    assert_state(move_of(MOVE_FALL, chief), "17", "fleeing");
    assert_state(rally_by(orcs, person_of(STANCE_ATTACKER, "cha=12", "")), "2,7", "fighting");
    assert_true(played->rally->passed && checks_rolled()->len == 1);
    next_round();
    assert_state(hit(orcs, 1), "15", "fleeing");
    assert_state(set_to(orcs, "no-retreat"), "6", "last-stand");
}

TEST_FRESH(casualties_call_from_half_and_once_a_round)
{
    start_orcs("");
    assert_state(hit(orcs, 5), "", "fighting");
    assert_state(counted(MOVE_REINFORCE, orcs, 1), "", "fighting");
    assert_state(hit(orcs, 1), "", "fighting");
    assert_state(wound(orcs, 1), "1", "fighting");
    assert_state(hit(orcs, 1), "", "fighting");
    assert_true(suggested("next"));
    assert_state(wound(chief, UNKNOWN), "1", "fighting");
    assert_state(move_of(MOVE_NEXT, NULL), "", "fighting");
    assert_state(hit(orcs, 1), "1", "fighting");
}

TEST_FRESH(only_the_fighting_check)
{
    start_orcs("");
    assert_refused(play(check_for(orcs, "advance"), "1"), "only shaken d20");
    assert_refused(play(set_score(orcs, 5), ""), "and no score");
    assert_state(check_for(orcs, "invulnerable"), "11", "fleeing");
    assert_refused(play(check_for(orcs, NULL), "1"), "fleeing");
    assert_state(hit(orcs, 9), "", "fleeing");
    assert_state(move_of(MOVE_FALL, chief), "", "fleeing");
}

TEST_FRESH(the_cornered_check_follows_at_once_and_is_the_last)
{
    static const char *const rows[][2] = {{"11,10", "last-stand"}, {"11,11", "surrendered"}};
    EACH_ROW (row, rows) {
        start_fresh();
        start_orcs("cha=18");
        assert_state(set_to(orcs, "no-retreat"), "", "fighting");
        assert_state(hit(orcs, 6), (*row)[0], (*row)[1]);
        assert_true(
            reasons_have(((const Check *)checks_rolled()->pdata[1])->reasons, REASON_CORNERED));
        next_round();
        assert_state(hit(orcs, 1), "", (*row)[1]);
        assert_refused(play(check_for(orcs, NULL), "1"), "no check can be called");
        assert_refused(play(move_of(MOVE_RALLY, orcs), "1"), "only the fleeing");
    }
}

TEST_FRESH(clearing_no_retreat_cancels_the_cornered_check)
{
    start_fleeing("cha=12");
    assert_done(play(set_to(orcs, "cornered"), ""));
    assert_true(orcs->outlook.due);
    assert_refused(play(move_of(MOVE_RALLY, orcs), "1"), "a check is due");
    Move clear = move_of(MOVE_SET, orcs);
    clear.clear = "no-retreat";
    assert_state(clear, "", "fleeing");
}

TEST_FRESH(a_rally_takes_cha_in_feet_and_on_the_die)
{
    start_fleeing("cha=12");
    Move rally = move_of(MOVE_RALLY, orcs);
    rally.distance = 13;
    assert_refused(play(rally, "1"), "13 feet");
    rally.distance = 12;
    assert_state(rally, "13", "fleeing");
    assert_state(rally, "12,11", "fleeing");
    assert_state(rally, "12,10", "fighting");
    assert_int_equal(orcs->immune_through, 0);
    assert_refused(play(rally, "1"), "only the fleeing");
}

TEST_FRESH(a_rallys_bonus_goes_to_its_check_and_never_unholds_it)
{
    start_fleeing("cha=12");
    Move rally = move_of(MOVE_RALLY, orcs);
    rally.bonus = 2;
    assert_state(rally, "12,13", "fleeing");
    assert_int_equal(((const Check *)checks_rolled()->pdata[0])->total, 10 + 2);
    assert_done(play(rally, "12"));
    assert_int_equal(checks_rolled()->len, 0);
    assert_string_equal(due_for(orcs), "rally");
    assert_true(told("+2") && told("give --bonus again"));
}

TEST_FRESH(a_rally_needs_a_known_cha_or_a_stated_outcome)
{
    start_fleeing("");
    Move rally = move_of(MOVE_RALLY, orcs);
    assert_refused(play(rally, "1"), "CHA");
    rally.skill_passed = FALSE;
    assert_state(rally, "", "fleeing");
    rally.skill_passed = TRUE;
    assert_state(rally, "10,4", "fighting");
    assert_int_equal(orcs->immune_through, 5);
}

TEST_FRESH(rally_the_troops_gives_immunity_after_this_round)
{
    start_fleeing("cha=3 rally-skill=15");
    assert_state(move_of(MOVE_RALLY, orcs), "16", "fleeing");
    assert_state(move_of(MOVE_RALLY, orcs), "15,11", "fleeing");
    assert_done(play(move_of(MOVE_RALLY, orcs), "15"));
    assert_string_equal(due_for(orcs), "rally");
    assert_state(check_for(orcs, NULL), "10,2", "fighting");
    for (int round = 1; round <= 3; round++) {
        assert_state(hit(orcs, 1), "", "fighting");
        assert_refused(play(check_for(orcs, NULL), "1"), "immune through round 3");
        next_round();
    }
    assert_state(hit(orcs, 1), "11", "fleeing");
    assert_refused(play(move_of(MOVE_RALLY, orcs), "1,1,5"), "d4");
}

TEST_FRESH(abuse_leaves_a_henchmans_place_in_the_battle_alone)
{
    start_orcs("");
    Combatant *wat = force_of(STANCE_ATTACKER, "base=13", chief);
    join(wat, NULL);
    assert_done(play(wound(chief, UNKNOWN), ""));
    assert_done(play(check_for(wat, "abuse"), "14"));
    assert_string_equal(outcome(), "quitting");
    assert_int_equal(((const Check *)checks_rolled()->pdata[0])->total, 13);
    assert_true(wat->outlook.due && wat->score == 9);
}

TEST_FRESH(a_force_can_change_system)
{
    start_orcs("");
    assert_done(play(hit(orcs, 6), ""));
    assert_state(set_fields(orcs, "rules=d20"), "", "frightened");
    assert_int_equal(orcs->score, 10 - 1 - 15);
    assert_state(set_fields(orcs, "rules=classic"), "", "fighting");
    assert_int_equal(orcs->outlook.number, 10);
    assert_done(play(set_fields(orcs, "class=fanatic"), ""));
    assert_true(told("3d6+6"));
    assert_in_range(orcs->outlook.number, 9, 24);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(the_worked_battle_of_the_orcs),
              cmocka_unit_test(casualties_call_from_half_and_once_a_round),
              cmocka_unit_test(only_the_fighting_check),
              cmocka_unit_test(the_cornered_check_follows_at_once_and_is_the_last),
              cmocka_unit_test(clearing_no_retreat_cancels_the_cornered_check),
              cmocka_unit_test(a_rally_takes_cha_in_feet_and_on_the_die),
              cmocka_unit_test(a_rallys_bonus_goes_to_its_check_and_never_unholds_it),
              cmocka_unit_test(a_rally_needs_a_known_cha_or_a_stated_outcome),
              cmocka_unit_test(rally_the_troops_gives_immunity_after_this_round),
              cmocka_unit_test(abuse_leaves_a_henchmans_place_in_the_battle_alone),
              cmocka_unit_test(a_force_can_change_system));
}
