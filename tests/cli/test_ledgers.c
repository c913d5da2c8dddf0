/* The ledgers of units and people: strength, fates, wounds, splits and merges. */
#include "scenes.h"

TEST(a_typo_in_the_dead_is_corrected_everywhere)
{
    scene_domain();
    ok_each("battle record Ford --date 1372-01-10 --won pikes --foe orcs --dead pikes=70",
            "unit recruit pikes 9 --date 1372-02-05", "date set 1372-03-01");
    assert_at(ask("show pikes"), "size+owed", "59 218");
    ok("battle edit Ford --dead pikes=17");
    assert_at(ask("show pikes"), "size+owed", "112 430");
    assert_at(ask("show pikes --on '20 January'"), "size", "103");
    assert_at(ask("unit show pikes"), "story.kind=losses.change+strength+battle", "-17 103 Ford");
    assert_at(ask("battle show Ford"), "participants.name=Pikes.dead+wounded", "17 null");
    ok("battle edit Ford --date 1372-02-02");
    assert_at(ask("show pikes"), "size+owed", "112 464");
}

TEST(a_head_count_fixes_the_strength)
{
    scene_domain();
    ok_each("date set 1372-01-20", "unit edit pikes --size 100");
    assert_has(ok("unit recruit pikes 5 --date 1372-01-10"), "counted again later");
    ok("unit discharge pikes 7 --date 1371-12-01");
    assert_at(ask("show pikes"), "size", "100");
    assert_at(ask("show pikes --on 1372-01-15"), "size", "125");
    assert_at(ask("show pikes --on 1371-11-30"), "size+place+leader", "127 Millbrook Isolde");
    ok("unit edit pikes --size +12");
    assert_at(ask("show pikes"), "story.*.kind",
              "discharge,count,leader,place,recruit,count,recruit");
}

TEST(no_day_has_a_strength_under_0)
{
    scene_domain();
    const char *later = entered("unit discharge pikes 100 --date 1372-01-20");
    refused(later, "unit discharge pikes 21 --date 1372-01-10");
    refused("only 20 strong", "unit discharge pikes 21");
    refused("strength impossible", "unit recruit pikes 121 --date 1371-01-01");
    refused("only head count", "strike %s", json_at(ask("show pikes"), "story.kind=count.id"));
    refused("no entry e999", "strike e999");
    refused("such as e12", "strike 3");
}

TEST(a_death_is_backdated_and_struck_with_its_wages)
{
    scene_domain();
    ok("date set 1372-05-01");
    const char *death = entered("fate Hild dead --date 1372-02-10");
    assert_at(ask("show hild"), "status+owed+date", "dead 10 1372-01-01");
    assert_at(ask("show hild --on 1372-02-09"), "status", "active");
    assert_has(ok("fate Hild wounded"), death);
    ok("strike %s", death);
    assert_at(ask("show hild"), "status+wounded+owed", "active true 40");
    assert_string_not_equal(entered("note Again"), death);
    ok_each("pay Hild", "fate Hild retired --date 1372-03-15", "fate Hild active");
    assert_at(ask("show hild"), "owed+credit", "0 20");
    ok("date advance 3m");
    assert_at(ask("show hild"), "owed+credit", "10 0");
}

TEST(editing_the_date_says_that_it_moves_the_hiring)
{
    scene_domain();
    ok("date set 1372-03-01");
    assert_has(ok("henchman edit Hild --status dead --date 1372-01-15"), "moved the hiring");
    assert_has(last.err, "muster fate Hild dead");
    ok("henchman edit Hild --notes first");
    assert_has(ok("henchman edit Hild --notes second"), "\"first\"");
    refused("changes nothing", "unit edit pikes --payday 1372-02-01");
}

TEST(wounds_last_for_their_time)
{
    scene_domain();
    ok_each("rules set recovery 7", "fight Ford --attacker '50 orcs' --defender pikes",
            "hit pikes 20 --wounded", "fall Isolde --wounded", "end --won defender --recover 2w",
            "date advance 13");
    assert_at(ask("show pikes"), "size+fit+wounded", "120 100 20");
    assert_at(ask("fight Hill --attacker '5 orcs' --defender pikes"), "forces.name=Pikes.size",
              "100");
    assert_at(ask("field"), "people.#", "0");
    ok_each("end --abandon", "unit heal pikes 5");
    assert_at(ask("unit list"), "0.wounded", "15");
    refused("only 15 wounded", "unit heal pikes 16");
    assert_has(ok("date advance 1"), "Fit again");
    assert_at(ask("show pikes"), "fit", "120");
    assert_at(ask("show isolde"), "wounded", "false");
    ok_each("fate Isolde wounded", "date advance 11m");
    assert_at(ask("show isolde"), "status+wounded", "active true");
    misused("--for", "fate Isolde dead --for 2w");
}

TEST(a_split_copies_the_sheet_and_can_be_struck)
{
    scene_domain();
    ok_each("unit edit pikes --doctors 2 --rules classic --base 11 --field banner=red",
            "date set 1372-02-10");
    const char *split = entered("unit split pikes 30 Scouts --leader Hild");
    const json_t *scouts = ask("show scouts");
    assert_at(scouts, "size+leader+base+wage+payday+faction+place+doctors+owed",
              "30 Hild 11 2 1372-03-01 Crown Millbrook 0 0");
    assert_at(scouts, "fields.banner", "red");
    assert_at(ask("show pikes"), "size+owed+doctors", "90 240 2");
    refused("only 90 fit", "unit split pikes 91 More");
    refused("already", "unit split pikes 1 Hild");
    ok("strike %s", split);
    assert_at(ask("unit list --inactive"), "*.name+size", "Pikes 120");
}

TEST(a_merge_hands_over_men_wounds_and_debts)
{
    scene_domain();
    ok_each("unit add Bows --size 40 --wage 1", "rules set recovery 100",
            "battle record Ford --won bows --dead bows=10 --wounded bows=5", "date set 1372-02-10");
    const char *merge = entered("unit merge bows pikes");
    assert_at(ask("show pikes"), "size+wounded+owed", "150 5 270");
    assert_at(ask("show Bows"), "status+size+owed+wins", "disbanded 0 0 1");
    ok("battle edit Ford --dead bows=4");
    assert_at(ask("show pikes"), "size+owed", "156 276");
    ok("strike %s", merge);
    assert_at(ask("unit list"), "*.name+size+wounded+owed", "Bows 36 5 36,Pikes 120 0 240");
    ok("fight Hill --attacker bows --defender '3 orcs'");
    refused("open battle", "unit merge pikes bows");
    ok("doctor");
}

TEST(a_unit_that_was_wiped_out_comes_back_when_that_is_corrected)
{
    scene_domain();
    ok("battle record Ford --lost pikes --dead pikes=120");
    assert_at(ask("show Pikes"), "status+size", "disbanded 0");
    ok("battle edit Ford --dead pikes=12");
    assert_at(ask("show pikes"), "status+size", "active 108");
    ok_each("battle remove Ford", "unit edit pikes --status disbanded");
    assert_at(ask("show Pikes"), "size", "0");
    ok("unit edit Pikes --status active");
    assert_at(ask("show pikes"), "size", "108");
}

TEST(a_later_head_count_stands_after_an_old_battle)
{
    scene_domain();
    ok_each("date set 1372-01-20", "unit edit pikes --size 100",
            "fight Ford --date 1372-01-10 --attacker '50 orcs' --defender pikes", "hit pikes 8",
            "end --draw");
    assert_at(ask("show pikes"), "size", "100");
    assert_has(ok("show pikes"), "counted at 100, 12 fewer");
    assert_at(ask("show pikes --on 1372-01-10"), "size", "112");
}

TEST(what_a_sheet_was_given_is_no_history)
{
    ok_each("init --date 1372-03-01", "unit add Bows --size 9 --at Fen", "unit edit bows --size +3",
            "date set 1372-01-01");
    assert_at(ask("show bows"), "story.*.date", "1372-03-01,1372-03-01,1372-03-01");
    assert_at(ask("show bows"), "size+place", "9 Fen");
    ok_each("unit remove Bows", "unit add Axes --size 9", "unit recruit axes 1");
    refused("cannot be removed", "unit remove Axes");
}

TEST(a_story_is_paged_for_a_reader_and_whole_for_a_script)
{
    scene_domain();
    for (int i = 0; i < 20; i++)
        ok("unit recruit pikes 1");
    assert_has(ok("show pikes"), "earlier entries");
    assert_has(ok("show pikes --all"), "added with a strength of 120");
    assert_at(ask("show pikes"), "story.#", "23");
    assert_at(ask("show pikes --limit 2"), "story.*.strength", "139,140");
}

TEST(a_death_that_was_dated_after_its_battle_is_still_corrected_with_it)
{
    scene_domain();
    ok_each("fight Ford --attacker '9 orcs' --defender hild", "fall hild --hold", "date advance 2d",
            "fate hild wounded", "end --won attacker", "battle edit Ford --place Fen",
            "battle edit Ford --captured hild");
    assert_at(ask("show hild"), "status", "captured");
    ok("battle edit Ford --captured hild=0");
    assert_at(ask("show hild"), "status+wounded", "active true");
}

TEST(a_battle_that_moves_to_before_the_opening_gives_its_losses_back)
{
    scene_domain();
    ok("battle record Ford --won pikes --dead pikes=20");
    assert_has(ok("battle edit Ford --date 1371-12-31"), "now 120 strong; it was 100");
    assert_lacks(last.out, "not its present strength");
    assert_at(ask("unit edit Pikes --size -20"), "size", "100");
}

TEST(groups_of_one_name_are_told_apart_by_number)
{
    scene_domain();
    ok_each("fight Ford --attacker '5 orcs' --attacker '5 orcs' --defender pikes",
            "hit orcs 1 --hold", "end --won defender");
    refused("#2", "battle edit Ford --dead '5 orcs=3'");
    refused("nobody", "battle edit Ford --dead 'orcs#3=3'");
    assert_at(ask("battle edit Ford --dead 'orcs#2=3'"), "groups.*.dead", "1,3");
}

TEST(nobody_dies_twice_in_a_day)
{
    scene_domain();
    ok("fate hild dead");
    refused("already", "fate hild dead");
}

int main(void)
{
    RUN_TESTS(CLI_TEST(a_typo_in_the_dead_is_corrected_everywhere),
              CLI_TEST(a_head_count_fixes_the_strength), CLI_TEST(no_day_has_a_strength_under_0),
              CLI_TEST(a_death_is_backdated_and_struck_with_its_wages),
              CLI_TEST(editing_the_date_says_that_it_moves_the_hiring),
              CLI_TEST(wounds_last_for_their_time),
              CLI_TEST(a_split_copies_the_sheet_and_can_be_struck),
              CLI_TEST(a_merge_hands_over_men_wounds_and_debts),
              CLI_TEST(a_unit_that_was_wiped_out_comes_back_when_that_is_corrected),
              CLI_TEST(a_later_head_count_stands_after_an_old_battle),
              CLI_TEST(what_a_sheet_was_given_is_no_history),
              CLI_TEST(a_story_is_paged_for_a_reader_and_whole_for_a_script),
              CLI_TEST(a_death_that_was_dated_after_its_battle_is_still_corrected_with_it),
              CLI_TEST(a_battle_that_moves_to_before_the_opening_gives_its_losses_back),
              CLI_TEST(groups_of_one_name_are_told_apart_by_number),
              CLI_TEST(nobody_dies_twice_in_a_day));
}
