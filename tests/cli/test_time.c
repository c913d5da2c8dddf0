/* The campaign is a set of dated facts, and today is a bookmark in them. */
#include "cli.h"

#include <glib/gstdio.h>

/* Foot costs 200 a month, and Hob 10, from 1 February. */
static void begin(void)
{
    ok_each("init --date 1372-01-01", "leader add Aldric", "leader add Bera",
            "unit add Foot --size 100 --wage 2 --leader Aldric --doctors 1",
            "henchman add Hob --liege Aldric --level 1 --base 12 --wage 10");
}

/* On 1 June Foot is 110 strong at Ely, having earned 200 + 160 + 160 + 220 + 220 and had 300. */
static void play_five_months(void)
{
    begin();
    ok_each("battle record Ford --date 1372-02-10 --won Foot --lost Bera --dead Foot=20",
            "pay Foot --amount 300 --date 1372-03-05", "henchman level Hob 2 --date 1372-03-10",
            "battle record Mill --date 1372-03-20 --won Aldric --lost Bera",
            "unit recruit Foot 30 --date 1372-04-10",
            "move Foot --to Ely --faction Crown --date 1372-04-12",
            "battle record Weir --date 1372-04-20 --won Aldric --lost Bera",
            "fate Hob dead --date 1372-05-10", "date set 1372-06-01");
}

static const char *entry_of(const char *name, const char *kind, const char *key)
{
    return json_at(ask("show %s", name), LINE("story.kind=%s.%s", kind, key));
}

TEST(today_goes_back_and_the_sheets_with_it)
{
    play_five_months();
    static const char *const days[][4] = {
        {"1372-01-31", "100 0 0 null", "active 1 0", "0 null"},
        {"1372-02-10", "80 200 0 null", "active 1 10", "1 null"},
        {"1372-03-04", "80 360 200 null", "active 1 20", "1 null"},
        {"1372-03-05", "80 60 0 null", "active 1 20", "1 null"},
        {"1372-04-12", "110 220 60 Ely", "active 2 30", "2 null"},
        {"1372-06-01", "110 660 440 Ely", "dead 2 40", "3 lucky"},
        {"1372-01-01", "100 0 0 null", "active 1 0", "0 null"},
        {"1372-05-09", "110 440 220 Ely", "active 2 40", "3 lucky"},
    };
    EACH_ROW (day, days) {
        ok("date set %s", (*day)[0]);
        assert_at(ask("show Foot"), "size+owed+overdue+place", (*day)[1]);
        assert_at(ask("show Hob"), "status+level+owed", (*day)[2]);
        assert_at(ask("show Aldric"), "wins+fortune", (*day)[3]);
        ok("doctor");
    }
    ok("date set 1372-03-04");
    assert_at(ask("morale Foot"), "modifiers.id=pay.value", "-2");
    assert_at(ask("standings"), "name=Aldric.wins", "1");
    ok("date set 1372-03-05");
    assert_at(ask("morale Foot"), "modifiers.id=pay.value", "absent");
}

TEST(later_facts_are_kept_and_marked_as_ahead)
{
    play_five_months();
    ok("date set 1372-03-10");
    assert_at(ask("history"), "*.name+ahead", "Weir true,Mill true,Ford false");
    assert_at(ask("show Foot"), "story.kind=recruit.ahead", "true");
    assert_at(ask("show Foot"), "story.kind=pay.ahead", "false");
    assert_at(ask("journal --all"), "kind=dead.ahead", "true");
    assert_at(ask("journal --all"), "kind=level.ahead", "false");
    static const char *const views[] = {"history", "journal", "show Foot", "show Hob"};
    EACH_ROW (view, views)
        assert_has(ok("%s", *view), "ahead");
    ok("date set 1372-06-01");
    EACH_ROW (view, views)
        assert_lacks(ok("%s", *view), "ahead");
}

TEST(on_a_date_is_the_same_as_setting_it)
{
    play_five_months();
    static const char *const views[] = {"show Foot", "show Hob",    "show Aldric",   "list",
                                        "unit list", "leader list", "henchman list", "morale Foot",
                                        "payroll",   "standings"};
    static const char *const days[] = {"1372-01-15", "1372-03-04", "1372-04-20", "1372-09-01"};
    EACH_ROW (day, days) {
        GPtrArray *looked = arena_list(arena);
        EACH_ROW (view, views)
            g_ptr_array_add(looked, (char *)ok("%s --json --on %s", *view, *day));
        assert_at(ask("date"), "today", "1372-06-01");
        ok("date set %s", *day);
        EACH_ROW (view, views)
            assert_string_equal(looked->pdata[view - views], ok("%s --json", *view));
        ok("date set 1372-06-01");
    }
}

TEST(whatever_is_recorded_takes_a_date)
{
    begin();
    ok_each("date set 1372-06-01", "pay Foot --amount 50 --date 1372-02-02",
            "share 30 Aldric Hob --date 1372-02-03",
            "check Foot --for dragon -r 20 --date 1372-02-04",
            "henchman add Cob --liege Bera --rules ose --morale 8 --date 1372-01-01",
            "adventure Cob -r 2 --date 1372-02-05",
            "unit edit Foot --wage 3 --leader Bera --date 1372-03-15");
    assert_string_equal(entry_of("Foot", "pay", "date+amount"), "1372-02-02 50");
    assert_string_equal(entry_of("Hob", "gift", "date+amount"), "1372-02-03 10");
    assert_at(ask("checks"), "name=Foot.date", "1372-02-04");
    assert_at(ask("checks"), "name=Cob.date", "1372-02-05");
    assert_at(ask("show Foot --on 1372-03-14"), "wage+leader+owed", "2 Aldric 350");
    assert_at(ask("show Foot"), "wage+leader+owed", "3 Bera 1250");
    assert_at(ask("date"), "today", "1372-06-01");
}

TEST(a_later_date_moves_today_but_not_on_a_note)
{
    begin();
    ok("note 'The fair opens' --date 1372-03-01");
    assert_at(ask("date"), "today", "1372-01-01");
    assert_at(ask("show Foot"), "owed", "0");
    ok("pay Foot --date 1372-02-02");
    assert_at(ask("date"), "today", "1372-02-02");
    assert_string_equal(entry_of("Foot", "pay", "amount"), "200");
}

TEST(a_debt_that_a_later_payment_settles_is_not_paid_twice)
{
    begin();
    const char *id = json_at(ask("pay Foot --date 1372-03-20"), "payments.0.id");
    ok("date set 1372-03-10");
    assert_at(ask("show Foot"), "owed+overdue", "400 200");
    refused(id, "pay Foot");
    refused(id, "pay Foot --amount 1");
    assert_lacks(ok("status --all --json"), "pay Foot");
    assert_at(ask("pay --all"), "payments.*.name+paid", "Hob 20");
    ok("date set 1372-04-01");
    assert_at(ask("show Foot"), "owed+credit", "200 0");
}

TEST(a_later_payment_of_part_leaves_the_rest_to_pay)
{
    begin();
    ok_each("pay Foot --amount 150 --date 1372-02-20", "date set 1372-02-10");
    refused("20 February", "pay Foot --amount 51");
    ok("pay Foot --amount 50");
    assert_at(ask("show Foot --on 1372-02-20"), "owed+credit", "0 0");
}

TEST(those_who_come_later_are_not_listed)
{
    begin();
    ok_each("unit split Foot 40 Scouts --date 1372-03-01",
            "henchman add Wat --liege Bera --wage 5 --date 1372-03-02");
    assert_at(ask("unit list --inactive --on 1372-02-29"), "*.name+size", "Foot 100");
    assert_at(ask("henchman list --inactive --on 1372-03-01"), "*.name", "Hob");
    ok("date set 1372-02-29");
    static const char *const views[] = {"list", "list --inactive", "payroll", "status --all"};
    EACH_ROW (view, views) {
        assert_lacks(ok("%s", *view), "Scouts");
        assert_lacks(last.out, "Wat");
    }
    assert_at(ask("status"), "units+henchmen", "1 1");
}

TEST(the_rest_of_a_sheet_has_one_value_for_all_time)
{
    begin();
    ok_each("date set 1372-03-01", "unit edit Foot --training elite --field banner=red --at Ely",
            "henchman transfer Hob --liege Bera", "henchman edit Hob --date 1371-12-01");
    assert_at(ask("show Foot --on 1372-01-15"), "training+place", "elite null");
    assert_at(ask("show Foot --on 1372-01-15"), "fields.banner", "red");
    assert_at(ask("show Hob --on 1371-12-15"), "date+liege", "1371-12-01 Aldric");
    assert_at(ask("show Hob"), "liege", "Bera");
}

TEST(someone_added_with_an_earlier_date_is_paid_up)
{
    ok_each("init --date 1372-06-01", "leader add Aldric");
    assert_has(ok("henchman add Hob --liege Aldric --wage 10 --date 1372-01-01"), "--payday");
    assert_at(ask("show Hob"), "owed+payday", "0 1372-07-01");
    assert_at(ask("show Hob --on 1372-04-01"), "owed", "0");
    ok("henchman add Wat --liege Aldric --wage 10 --date 1372-01-01 --payday 1372-02-01");
    assert_at(ask("show Wat"), "owed+payday", "50 1372-07-01");
    assert_at(ask("show Wat --on 1372-04-01"), "owed", "30");
}

TEST(correcting_a_fight_before_the_opening_gives_the_men_back)
{
    ok_each("init --date 1372-03-02", "unit add Pikes --size 100",
            "fight Ford --date 1372-03-01 --attacker '200 orcs' --defender Pikes",
            "hit Pikes 70 -r 20", "end --won defender");
    assert_at(ask("show Pikes"), "size", "30");
    ok("battle edit Ford --dead Pikes=17");
    assert_at(ask("show Pikes"), "size", "83");
    assert_has(ok("show Pikes"), "added with a strength of 100");
}

TEST(a_split_before_the_opening_makes_no_men)
{
    ok_each("init --date 1372-03-01", "unit add Foot --size 100",
            "unit split Foot 40 Scouts --date 1372-02-01");
    assert_at(ask("unit list"), "*.name+size", "Foot 60,Scouts 40");
    assert_at(ask("unit list --on 1372-01-31"), "*.name+size", "Foot 100");
}

TEST(a_merge_before_the_opening_loses_no_men)
{
    ok_each("init --date 1372-03-01", "unit add Foot --size 100", "unit add Levy --size 30",
            "unit merge Levy Foot --date 1372-02-01");
    assert_at(ask("unit list"), "*.name+size", "Foot 130");
}

TEST(losses_recorded_before_the_opening_leave_it_alone)
{
    ok_each("init --date 1372-03-01", "unit add Foot --size 100",
            "battle record Ford --date 1372-02-01 --won Foot --dead Foot=25");
    assert_at(ask("show Foot"), "size", "100");
    assert_at(ask("show Foot --on 1372-01-31"), "size", "125");
}

TEST(a_merge_carries_the_debts_as_they_turn_out)
{
    static const char *const steps[] = {"unit merge Bows Axes --date 1372-04-10",
                                        "unit discharge Bows 50 --date 1372-01-15"};
    for (int first = 0; first < 2; first++) {
        const char *file = first ? "-f one.db" : "-f other.db";
        ok("%s init --date 1372-01-01", file);
        ok("%s unit add Axes --size 100 --wage 1", file);
        ok("%s unit add Bows --size 100 --wage 1", file);
        ok("%s date set 1372-04-20", file);
        ok("%s %s", file, steps[first]);
        ok("%s %s", file, steps[!first]);
        assert_at(ask("%s show Axes", file), "size+owed+overdue", "150 450 300");
        assert_at(ask("%s show Bows", file), "size+owed", "0 0");
    }
}

TEST(a_detachment_follows_what_its_unit_did_before_the_split)
{
    begin();
    ok_each("unit split Foot 40 Scouts --date 1372-03-01",
            "move Foot --to Ely --faction Crown --date 1372-02-01",
            "unit edit Foot --leader Bera --wage 5 --date 1372-02-10",
            "move Foot --to York --date 1372-03-02", "date set 1372-04-01");
    assert_at(ask("show Scouts"), "place+faction+leader+wage+owed", "Ely Crown Bera 5 200");
}

TEST(men_who_are_merged_away_and_back_are_all_there)
{
    ok_each("init --date 1372-01-01", "unit add Axes --size 40", "unit add Bows --size 50",
            "unit merge Axes Bows --date 1372-06-10", "unit discharge Bows 80 --date 1372-07-01");
    assert_lacks(ok("unit merge Bows Axes --date 1372-05-20"), "is now");
    assert_at(ask("unit list"), "*.name+size", "Bows 10");
    assert_at(ask("unit list --on 1372-06-01"), "*.name+size", "Axes 90");
}

TEST(a_fight_takes_the_strength_of_its_day)
{
    begin();
    ok_each("date advance 2m", "unit recruit Foot 50");
    assert_at(ask("fight Ford --date 1372-01-20 --attacker '9 orcs' --defender Foot"),
              "forces.name=Foot.size", "100");
    ok_each("hit Foot 10", "end --won defender");
    assert_at(ask("show Foot"), "size+owed", "140 360");
    assert_at(ask("battle show Ford"), "date+ended", "1372-01-20 1372-01-20");
}

TEST(a_wound_does_not_raise_the_dead)
{
    begin();
    ok_each("fate Hob dead", "battle record Ford --won Hob --wounded Hob", "date advance 2m");
    assert_at(ask("show Hob"), "status+owed", "dead 0");
    assert_has(ok("status --all"), "Hob");
    ok("fate Hob active");
    assert_at(ask("show Hob --on 1372-04-01"), "status+owed", "active 10");
}

TEST(a_death_dated_before_a_wound_or_a_capture_stands)
{
    begin();
    ok_each("fate Hob wounded --for 1w --date 1372-02-10",
            "battle record Ford --lost Hob --captured Hob --date 1372-02-20",
            "fate Hob dead --date 1372-01-20", "date set 1372-04-01");
    assert_at(ask("show Hob"), "status+owed", "dead 0");
    assert_at(ask("show Hob --on 1372-02-11"), "status+wounded", "dead false");
}

TEST(status_lists_what_the_dead_have_done)
{
    static const char *const deeds[] = {"battle record Ford --won Hob", "fate Hob wounded",
                                        "henchman level Hob 2"};
    begin();
    ok("date set 1372-01-20");
    EACH_ROW (deed, deeds) {
        ok("%s", *deed);
        ok("fate Hob dead --date 1372-01-10");
        assert_at(ask("status --all"), "attention.name=Hob.name", "Hob");
        ok_each("undo", "undo");
    }
    ok("fate Hob dead --date 1372-01-10");
    assert_at(ask("status --all"), "attention.name=Hob.name", "absent");
}

TEST(a_henchman_who_leaves_has_left_the_party)
{
    begin();
    ok_each("party set Heroes Aldric Hob", "henchman leave Hob --date 1372-01-10");
    assert_at(ask("share 900 Heroes"), "shares.*.name+amount", "Aldric 900");
    assert_at(ask("battle record Ford --won Heroes"), "participants.*.name", "Aldric");
    assert_at(ask("share 900 Heroes --date 1372-01-09"), "shares.*.amount", "600,300");
    assert_at(ask("fight Mill --attacker '9 orcs' --defender Heroes"), "people.*.name", "Aldric");
}

TEST(a_later_head_count_stands_and_says_how_far_it_differs)
{
    begin();
    ok_each("date set 1372-03-01", "unit edit Foot --size 90",
            "unit discharge Foot 3 --date 1372-02-10");
    assert_at(ask("show Foot"), "size", "90");
    assert_at(ask("show Foot --on 1372-02-29"), "size", "97");
    assert_has(json_at(ask("show Foot"), "story.date=1372-03-01.text"), " 7 ");
    ok_each("fight Ford --date 1372-02-15 --attacker '9 orcs' --defender Foot", "hit Foot 5",
            "end --won defender");
    assert_at(ask("show Foot"), "size", "90");
    assert_has(json_at(ask("show Foot"), "story.date=1372-03-01.text"), " 2 ");
}

TEST(a_prisoner_has_a_captor_and_keeps_his_wound)
{
    begin();
    ok_each("move Bera --faction Raiders", "fate Hob wounded --for 2w",
            "fate Hob captured --by Bera --date 1372-01-02", "fate Aldric captured --by Raiders");
    assert_at(ask("show Hob"), "status+wounded+captor", "captured true Bera");
    assert_at(ask("show Aldric"), "status+captor", "captured Raiders");
    assert_at(ask("show Hob --on 1372-01-01"), "status+wounded+captor", "active true null");
    assert_at(ask("show Hob --on 1372-01-20"), "status+wounded", "captured false");
    ok("fate Aldric wounded");
    assert_at(ask("show Aldric"), "status+wounded+captor", "captured true Raiders");
    ok("fate Hob active --date 1372-01-05");
    assert_at(ask("show Hob"), "status+wounded+captor", "active true null");
}

TEST(the_missing_and_those_away_come_to_no_battle)
{
    begin();
    ok_each("henchman add Wat --liege Aldric --wage 10", "party set Heroes Aldric Bera Hob Wat",
            "fate Hob Aldric away", "fate Wat missing", "date advance 1m");
    assert_at(ask("show Hob"), "status+owed", "away 10");
    assert_at(ask("show Aldric"), "status", "away");
    assert_at(ask("show Wat"), "status+owed", "missing 0");
    assert_at(ask("battle record Ford --won Heroes --won Foot"), "participants.*.name",
              "Bera,Foot");
    refused("Hob", "fight Mill --attacker '9 orcs' --defender Hob");
    assert_at(ask("fight Mill --attacker '9 orcs' --defender Heroes"), "people.*.name", "Bera");
}

TEST(no_day_may_have_a_strength_under_0)
{
    begin();
    ok("battle record Ford --date 1372-01-20 --won Foot --dead Foot=5");
    const char *recruits = json_at(ask("unit recruit Foot 20 --date 1372-02-01"), "id");
    const char *id = json_at(ask("unit discharge Foot 110 --date 1372-03-01"), "id");
    ok("unit recruit Foot 500 --date 1372-04-01");
    const char *const changes[] = {"unit discharge Foot 6 --date 1372-01-10",
                                   "unit split Foot 6 Scouts --date 1372-01-10",
                                   "battle edit Ford --dead Foot=11",
                                   "battle record Mill --date 1372-01-10 --won Foot --dead Foot=6",
                                   "unit edit Foot --size 50 --date 1372-02-10",
                                   LINE("strike %s", recruits)};
    static const char *const todays[] = {"1372-05-01", "1372-02-15"};
    EACH_ROW (today, todays) {
        ok("date set %s", *today);
        EACH_ROW (change, changes) {
            refused(id, "%s", *change);
            assert_has(last.err, "1 March 1372");
        }
    }
}

TEST(the_players_see_nothing_that_is_ahead_of_today)
{
    begin();
    ok_each("battle record Ford --won Foot --foe orcs --date 1372-01-10",
            "note 'The bridge is down' --public");
    ok_each("report --players -o before.html", "export vault before --players");
    ok_each("battle record Zenith --won Foot --lost Bera --dead Foot=37 --date 1372-02-10",
            "note 'Zeal is rising' --public --about Foot",
            "move Foot --to Zurich --faction Zealots", "unit split Foot 9 Zouaves",
            "henchman add Zed --liege Aldric", "henchman level Hob 7", "fate Aldric dead",
            "pay Foot", "check Foot --for zombies -r 20",
            "fight Zorndorf --attacker '9 zebras' --defender Foot", "hit Foot 2",
            "date set 1372-01-10");
    ok_each("report --players -o after.html", "export vault after --players");
    assert_string_equal(file_text("after.html"), file_text("before.html"));
    const char *notes[2];
    for (int i = 0; i < 2; i++) {
        assert_int_equal(g_chdir(i ? "after" : "before"), 0);
        notes[i] = folder_state();
        assert_int_equal(g_chdir(".."), 0);
    }
    assert_string_equal(notes[1], notes[0]);
}

int main(void)
{
    RUN_TESTS(
        CLI_TEST(today_goes_back_and_the_sheets_with_it),
        CLI_TEST(later_facts_are_kept_and_marked_as_ahead),
        CLI_TEST(on_a_date_is_the_same_as_setting_it), CLI_TEST(whatever_is_recorded_takes_a_date),
        CLI_TEST(a_later_date_moves_today_but_not_on_a_note),
        CLI_TEST(a_debt_that_a_later_payment_settles_is_not_paid_twice),
        CLI_TEST(a_later_payment_of_part_leaves_the_rest_to_pay),
        CLI_TEST(those_who_come_later_are_not_listed),
        CLI_TEST(the_rest_of_a_sheet_has_one_value_for_all_time),
        CLI_TEST(someone_added_with_an_earlier_date_is_paid_up),
        CLI_TEST(correcting_a_fight_before_the_opening_gives_the_men_back),
        CLI_TEST(a_split_before_the_opening_makes_no_men),
        CLI_TEST(a_merge_before_the_opening_loses_no_men),
        CLI_TEST(losses_recorded_before_the_opening_leave_it_alone),
        CLI_TEST(a_merge_carries_the_debts_as_they_turn_out),
        CLI_TEST(a_detachment_follows_what_its_unit_did_before_the_split),
        CLI_TEST(men_who_are_merged_away_and_back_are_all_there),
        CLI_TEST(a_fight_takes_the_strength_of_its_day), CLI_TEST(a_wound_does_not_raise_the_dead),
        CLI_TEST(a_death_dated_before_a_wound_or_a_capture_stands),
        CLI_TEST(status_lists_what_the_dead_have_done),
        CLI_TEST(a_henchman_who_leaves_has_left_the_party),
        CLI_TEST(a_later_head_count_stands_and_says_how_far_it_differs),
        CLI_TEST(a_prisoner_has_a_captor_and_keeps_his_wound),
        CLI_TEST(the_missing_and_those_away_come_to_no_battle),
        CLI_TEST(no_day_may_have_a_strength_under_0),
        CLI_TEST(the_players_see_nothing_that_is_ahead_of_today));
}
