/* A battle at the table, up to its end. */
#include "scenes.h"

#define D20 "checks.*.die+total+score+condition"
#define CLASSIC "checks.*.reasons+die+passed"

/* The Pikes defend at +12 against twelve classic orcs of base 10. */
static void ford(void)
{
    scene_wat();
    ok("fight Ford --attacker '12 orcs:10' --defender pikes");
}

static const char *force(const char *name, const char *keys)
{
    return json_at(ask("field"), LINE("forces.name=%s.%s", name, keys));
}

TEST(the_pikes_battle_replays_exactly)
{
    ford();
    ok("set pikes outnumbered");
    assert_string_equal(force("Red Pikes", "score+condition"), "21 eager");
    assert_at(ask("rally pikes -r 15"), D20, "15 11 26 eager");
    assert_at(ask("rally pikes -r 8"), D20, "8 9 17 firm");
    assert_at(ask("set pikes outflanked"), D20, "");
    assert_at(ask("hit pikes 21 -r 5"), D20, "5 -5 0 steady");
    assert_at(ask("fall Aldric -r 7"), D20, "7 -13 -6 frightened");
    ok("set pikes --leader Bera");
    assert_at(ask("rally pikes -r 19"), D20, "19 -18 1 steady");
    ok("set pikes no-retreat");
    assert_at(ask("hit pikes 9 -r 2"), D20, "2 -9 -7 frightened");
    ok("end --won orcs");
    assert_at(ask("battle show Ford"), "checks.*.reasons.0",
              "rally,rally,casualties,leader,rally,casualties");
    assert_at(ask("unit show pikes"), "size+leader+losses", "10 Bera 1");
}

TEST(the_orcs_battle_replays_exactly)
{
    ford();
    ok("chief orcs Snag");
    assert_at(ask("hit orcs 7 -r 10"), CLASSIC, "[\"casualties\"] 10 true");
    ok("next");
    assert_at(ask("fall Snag -r 17"), CLASSIC, "[\"leader\"] 17 false");
    assert_string_equal(force("orcs", "state"), "fleeing");
    ok("chief orcs Gash --cha 12");
    assert_at(ask("rally orcs -r 2,7"), CLASSIC, "[\"rally\"] 7 true");
    assert_string_equal(force("orcs", "state"), "fighting");
    ok("next");
    assert_at(ask("hit orcs 1 -r 15"), CLASSIC, "[\"casualties\"] 15 false");
    assert_at(ask("set orcs no-retreat -r 6"), CLASSIC, "[\"cornered\"] 6 true");
    assert_string_equal(force("orcs", "state+dead"), "last-stand 8");
    assert_at(ask("field"), "round", "3");
}

TEST(the_field_is_in_order_and_one_off_groups_are_numbered)
{
    scene_wat();
    ok("unit add Bows --size 9 --leader Wat");
    ok("fight Ford --defender Bows --defender pikes --attacker '12 hobgoblins' "
       "--attacker '3 hobgoblins' --attacker '4 trolls:high'");
    ok("join '1,000 ants' --side attacker");
    assert_at(ask("field"), "forces.*.name+size+rules",
              "hobgoblins 12 d20,hobgoblins 2 3 d20,trolls 4 classic,Bows 9 d20,Wat 1 classic,"
              "Red Pikes 40 d20,ants 1000 d20");
    assert_string_equal(force("hobgoblins", "score+side"), "9 attacker");
    assert_string_equal(ok(" "), ok("field"));
    assert_at(ask("hit hobgoblins 1"), "forces.*.dead", "1,0,0,0,0,0,0");
    assert_has(json_at(ask("end --draw"), "foe"), "12 hobgoblins");
    assert_at(ask("unit list"), "*.name", "Bows,Red Pikes");
}

TEST(the_opening_score_follows_changes_until_the_first_blow)
{
    scene_pikes();
    ok("fight Ford --attacker '12 orcs' --defender pikes --without Aldric --roll-opening -r 4,6");
    assert_at(ask("field"), "forces.*.score", "3,10");
    assert_at(ask("set pikes --leader Aldric"), "forces.*.score", "3,18");
    ok("hit orcs 1");
    assert_at(ask("set pikes fortified=3 --bonus 5"), "forces.*.score", "3,18");
    ok("set pikes --bonus 1");
    assert_at(ask("check pikes -r 1 --bonus 2"), D20, "1 18 19 firm");
    assert_at(ask("morale pikes"), "total", "16");
    refused("--with", "morale pikes --with loot");
    ok("set pikes --clear fortified");
    assert_at(ask("morale pikes"), "total", "13");
}

TEST(a_held_check_waits_merges_and_blocks_a_rally)
{
    ford();
    assert_at(ask("hit pikes 10 --hold"), D20, "");
    ok_each("next", "reinforce pikes 4 --hold", "hit orcs 6 --hold");
    assert_at(ask("field"), "forces.*.due", "true,true");
    refused("is due", "rally pikes");
    /* Ten of 44 is under a quarter again. */
    assert_at(ask("check -r 3,4"), "checks.*.name+reasons+die+total",
              "orcs [\"casualties\"] 3 10,Red Pikes [\"casualties\",\"reinforced\"] 4 12");
    assert_at(ask("hit pikes 1"), D20, "");
    ok("rules set dice table");
    assert_at(ask("hit pikes 11"), "forces.*.due", "false,true");
    assert_at(ask("set pikes --score -3"), "forces.1.due+condition", "false shaken");
    assert_at(ask("hit pikes 11 -r 20"), D20, "20 -10 10 steady");
    assert_at(ask("rally pikes"), "checks.#", "1");
}

TEST(a_classic_force_checks_once_a_round_and_says_so)
{
    ford();
    assert_at(ask("hit orcs 5"), CLASSIC, "");
    assert_at(ask("hit orcs 1 --wounded -r 1"), "checks.#", "1");
    assert_has(ok("hit orcs 1"), "muster next");
    ok_each("next", "set orcs cornered");
    assert_at(ask("hit orcs 1 -r 11,11"), CLASSIC,
              "[\"casualties\"] 11 false,[\"cornered\"] 11 false");
    assert_string_equal(force("orcs", "state"), "surrendered");
    refused("surrendered", "check orcs");
}

TEST(a_classic_rally_needs_charisma_range_or_skill)
{
    ford();
    refused("fleeing", "rally orcs --by Bera");
    ok_each("check orcs --for invulnerable -r 20", "chief orcs Mute");
    refused("CHA", "rally orcs");
    refused("18", "rally orcs --by Bera --distance 19");
    assert_at(ask("rally orcs --by Bera --distance 18 -r 19"), CLASSIC, "");
    assert_at(ask("odds orcs"), "rally.pass", "0.45");
    ok_each("leader edit Bera --rally-skill 5", "rally orcs -r 5,10,1", "next");
    assert_at(ask("hit orcs 6"), CLASSIC, "");
    refused("immune", "check orcs");
    ok("next");
    assert_at(ask("hit orcs 1 -r 20"), "checks.#", "1");
    assert_at(ask("rally orcs --skill failed"), CLASSIC, "");
    refused("4", "rally orcs --skill passed -r 1,5");
}

TEST(illegal_moves_are_refused_with_the_rule)
{
    ford();
    refused("--also", "fight Again --attacker '1 rat' --defender Bera");
    refused("40", "hit pikes 41");
    refused("wounded", "heal pikes 1");
    refused("one person", "hit Aldric 2");
    refused("hit", "fall orcs");
    refused("join", "fall Bera");
    refused("already", "join pikes --side attacker");
    refused("side", "set orcs --leader Aldric");
    refused("fleeing", "rally orcs");
    refused("shaken", "check pikes --for advance");
    refused("end", "battle remove Ford");
    misused("--won", "end");
    misused("", "end --draw --abandon");
    ok("check pikes --for intimidate -r 10");
    refused("once", "check pikes --for Intimidate");
    ok("set pikes --score -10");
    refused("panicked", "rally pikes");
    refused("panicked", "check pikes");
    assert_at(ask("hit pikes 20"), D20, "");
    ok("fall Aldric --captured");
    refused("captured", "fall Aldric --captured");
    refused("captured", "heal Aldric");
}

TEST(an_advance_leaves_the_score)
{
    ford();
    ok("set pikes --score -2");
    assert_at(ask("check pikes --for advance -r 5"), "checks.*.total+score", "10 15");
    assert_string_equal(force("Red Pikes", "score"), "-2");
}

TEST(the_down_owe_nothing_and_resume_when_healed)
{
    ford();
    assert_at(ask("hit pikes 40 --wounded"), D20, "");
    assert_string_equal(force("Red Pikes", "down+due"), "true false");
    refused("standing", "check pikes");
    ok("heal pikes 35");
    assert_string_equal(force("Red Pikes", "down+wounded+score"), "false 5 22");
    ok("fall Aldric --wounded -r 10");
    assert_at(ask("morale pikes"), "total", "4");
    ok("heal Aldric");
    assert_at(ask("morale pikes"), "total", "12");
}

TEST(a_henchman_counts_the_fallen_people_of_his_side)
{
    ford();
    ok_each("join Wat --side defender", "join Bera --side defender",
            "henchman add Pell --liege Bera --base 9", "join Pell --side defender");
    assert_at(ask("hit pikes 39 --hold"), "forces.*.due", "false,true,false,false");
    ok("set pikes --score 5");
    assert_at(ask("fall Pell"), CLASSIC, "");
    assert_string_equal(force("Pell", "size+dead+down"), "1 1 true");
    ok("henchman adjust Wat --by 2 --note gift");
    assert_at(ask("fall Bera -r 15"), "checks.*.name+reasons+passed", "Wat [\"casualties\"] true");
    ok("check Wat --for abuse -r 20");
    assert_string_equal(force("Wat", "state+dead"), "fighting 0");
    assert_at(ask("henchman show Wat"), "quitting", "true");
}

TEST(the_leader_is_read_live_and_the_sheet_is_a_copy)
{
    ford();
    ok_each("unit edit pikes --training elite --rename Spears", "leader edit Aldric --cha 18");
    assert_at(ask("morale spears"), "name+total", "Spears 14");
    /* The open battle's day moves on with today, so a defeat on that day counts in it. */
    ok("battle record Later --lost Aldric --date 1372-04-01");
    assert_at(ask("morale spears"), "modifiers.id=unlucky.value", "-1");
    ok("date set 1372-03-31");
    assert_at(ask("morale spears"), "modifiers.id=lucky.value", "1");
    ok("battle record Earlier --lost Aldric --date 1372-02-01");
    assert_at(ask("morale spears"), "modifiers.id=unlucky.value", "-1");
    ok("leader edit Aldric --status retired");
    assert_at(ask("morale spears"), "total", "4");
    refused("Aldric", "rally spears");
}

TEST(the_end_does_the_bookkeeping)
{
    ford();
    ok_each("rules set dice table", "unit add Bows --size 6", "join Bows --side defender",
            "join Wat --side defender", "hit pikes 7", "hit pikes 9 --wounded", "reinforce pikes 3",
            "set pikes --training elite --leader Bera", "hit Bows 6", "fall Wat --captured",
            "fall Bera --wounded", "check orcs -r 20");
    const char *report = ok("end --won attacker --notes Rout");
    assert_has(report, "Aldric is now Unlucky");
    assert_has(report, "fleeing");
    assert_at(ask("unit show pikes"), "size+leader+training", "36 Aldric ordinary");
    assert_at(ask("unit show Bows"), "size+status", "0 disbanded");
    assert_at(ask("leader show Wat"), "status+losses", "captured 1");
    assert_at(ask("leader show Bera"), "status+losses", "active 1");
    assert_at(ask("battle show Ford"), "notes+foe", "Rout 12 orcs");
    assert_at(ask("checks pikes"), "#", "0");
    refused("no battle", "hit pikes 1");
    refused("disbanded", "fight Again --attacker Bows --defender pikes");
}

TEST(only_an_active_successor_on_the_roster_is_kept)
{
    const char *rows[][3] = {{"set pikes --leader Bera", "next", "Bera"},
                             {"set pikes --leader Bera", "fall Bera --wounded", "Bera"},
                             {"set pikes --leader Bera", "fall Bera", "Aldric"},
                             {"chief pikes Sarge", "next", "Aldric"}};
    ford();
    ok("fall Aldric --captured -r 20");
    EACH_ROW (row, rows) {
        ok_each((*row)[0], (*row)[1], "end --draw");
        assert_at(ask("unit show pikes"), "leader", (*row)[2]);
        refused("Sarge", "leader show Sarge");
        ok("undo 3");
    }
}

TEST(an_abandoned_battle_leaves_no_trace)
{
    const char *readers[] = {"unit list", "leader list", "henchman show Wat",
                             "history",   "checks",      "date"};
    const char *before[G_N_ELEMENTS(readers)];
    scene_wat();
    EACH_ROW (reader, readers)
        before[reader - readers] = ok("%s --json", *reader);
    ok_each("fight Ford --attacker '12 orcs' --defender pikes --defender Wat", "hit pikes 20",
            "chief orcs Snag", "fall Aldric", "check Wat --for abuse -r 20", "end --abandon");
    EACH_ROW (reader, readers)
        assert_string_equal(ok("%s --json", *reader), before[reader - readers]);
    ok("doctor");
}

TEST(correcting_a_fought_battle_keeps_its_rolls_and_casualties)
{
    ford();
    /* A quarter down they have +2, so an 18 is eager only thanks to Lucky. */
    ok_each("hit pikes 10 -r 18", "end --won pikes", "battle remove 1");
    assert_has(ok("battle edit Ford --lost pikes"), "checks stay");
    assert_at(ask("battle show Ford"), D20, "18 2 20 eager");
    assert_has(ok("battle show Ford"), "decided");
    assert_has(ok("battle remove Ford"), "losses stay");
    assert_at(ask("unit show pikes"), "size+losses", "30 0");
    assert_at(ask("checks pikes"), "*.die+total", "18 2");
    ok("doctor");
}

TEST(more_dead_never_leave_more_men)
{
    static const struct {
        int dead;
        const char *left;
    } rows[] = {{39, "1 active"}, {40, "0 disbanded"}, {41, "0 disbanded"}, {100, "0 disbanded"}};
    scene_pikes();
    ok_each("fight Fen --attacker Bera --defender pikes", "set pikes --size 100");
    EACH_ROW (row, rows) {
        ok("hit pikes %d", row->dead);
        ok("end --draw");
        assert_at(ask("unit show 'Red Pikes'"), "size+status", row->left);
        ok("undo 2");
    }
}

int main(void)
{
    RUN_TESTS(CLI_TEST(the_pikes_battle_replays_exactly), CLI_TEST(the_orcs_battle_replays_exactly),
              CLI_TEST(the_field_is_in_order_and_one_off_groups_are_numbered),
              CLI_TEST(the_opening_score_follows_changes_until_the_first_blow),
              CLI_TEST(a_held_check_waits_merges_and_blocks_a_rally),
              CLI_TEST(a_classic_force_checks_once_a_round_and_says_so),
              CLI_TEST(a_classic_rally_needs_charisma_range_or_skill),
              CLI_TEST(illegal_moves_are_refused_with_the_rule),
              CLI_TEST(an_advance_leaves_the_score),
              CLI_TEST(the_down_owe_nothing_and_resume_when_healed),
              CLI_TEST(a_henchman_counts_the_fallen_people_of_his_side),
              CLI_TEST(the_leader_is_read_live_and_the_sheet_is_a_copy),
              CLI_TEST(the_end_does_the_bookkeeping),
              CLI_TEST(only_an_active_successor_on_the_roster_is_kept),
              CLI_TEST(an_abandoned_battle_leaves_no_trace),
              CLI_TEST(correcting_a_fought_battle_keeps_its_rolls_and_casualties),
              CLI_TEST(more_dead_never_leave_more_men));
}
