/* Reminders, the agenda, and the search of sheets. */
#include "cli.h"

static void begin(void)
{
    ok_each("init --date 1372-01-10", "leader add Aldric", "leader add Bera");
}

static const char *remind(const char *words)
{
    return json_at(ask("remind %s", words), "id");
}

static const char *waiting(void)
{
    return json_at(ask("status"), "attention.*.command");
}

TEST(a_reminder_waits_from_its_day_until_it_is_done)
{
    begin();
    const char *id = remind("'Pay the ransom' --in 2w --about Aldric --about Bera");
    assert_at(ask("date"), "today", "1372-01-10");
    assert_at(ask("agenda"), "*.date+kind+text+id",
              LINE("1372-01-24 reminder Pay the ransom %s", id));
    assert_at(ask("agenda"), "0.names.*", "Aldric,Bera");
    assert_lacks(ok("date advance 13d"), "ransom");
    assert_string_equal(waiting(), "");
    assert_has(ok("date advance 1d"), "ransom");
    assert_lacks(ok("date advance 1y"), "ransom");
    assert_at(ask("status"), "attention.*.kind+name+command",
              LINE("reminder Aldric muster done %s", id));
    assert_has(ok("status"), "ransom");
    assert_at(ask("done %s", id), "reminder+date+next", LINE("%s 1372-01-24 null", id));
    assert_string_equal(waiting(), "");
    refused("already done", "done %s", id);
    ok("undo");
    assert_string_equal(waiting(), LINE("muster done %s", id));
    ok("doctor");
}

TEST(a_day_with_no_year_is_the_next_such_day)
{
    begin();
    ok_each("remind Fair --date '5 January'", "remind Feast --date '11 January'",
            "remind Leap --date '29 February'", "remind Again --date '10 January'",
            "remind Now --date today", "remind Year --date 1374");
    assert_at(ask("agenda --for 2y"), "*.text+date",
              "Now 1372-01-10,Feast 1372-01-11,Leap 1372-02-29,Fair 1373-01-05,Again "
              "1373-01-10,Year 1374-01-01");
    assert_at(ask("agenda --for 1d"), "*.text", "Now,Feast");
}

TEST(repeats_count_from_the_first_date)
{
    begin();
    const char *id = remind("Rent --date 1372-01-31 --every 1m");
    assert_at(ask("agenda --for 4m"), "*.date", "1372-01-31,1372-02-29,1372-03-31,1372-04-30");
    assert_at(ask("done %s", id), "date+next", "1372-01-31 1372-02-29");
    assert_lacks(ok("date set 1372-02-28"), "Rent");
    assert_has(json_at(ask("date set 1372-05-01"), "news.0"), "29 February 1372 and 2 later times");
    const json_t *done = ask("done %s", id);
    assert_at(done, "date+next", "1372-04-30 1372-05-31");
    assert_string_equal(waiting(), "");
    ok("strike %s", json_at(done, "id"));
    assert_has(json_at(ask("status"), "attention.0.text"), "29 February");
    ok("strike %s", id);
    assert_at(ask("agenda"), "#", "0");
    assert_at(ask("sql 'SELECT id FROM entry'"), "#", "0");
}

TEST(a_note_after_today_is_a_reminder)
{
    begin();
    ok("unit add Foot --size 10 --wage 1 --leader Aldric --doctors 1");
    const char *id = json_at(ask("note 'The fair opens' --date 1372-02-20 --about Foot"), "id");
    const char *plain = json_at(ask("note 'It rained' --date 1372-01-10"), "id");
    assert_at(ask("date"), "today", "1372-01-10");
    assert_at(ask("show Foot"), "owed+size", "0 10");
    assert_at(ask("agenda"), "kind=reminder.id+date", LINE("%s 1372-02-20", id));
    refused("not a reminder", "done %s", plain);
    refused("not a reminder", "done e99");
    assert_has(ok("unit recruit Foot 1 --date 1372-02-21"), "fair");
    ok("doctor");
}

TEST(status_keeps_a_reminder_in_a_battle)
{
    begin();
    const char *id = remind("'Relief arrives' --in 3d");
    ok_each("fight Siege --attacker '9 orcs' --defender '9 guards'", "date advance 3d");
    assert_has(ok("status"), "Relief arrives");
    assert_string_equal(waiting(), LINE("muster done %s", id));
    ok("done %s", id);
    assert_lacks(ok("status"), "Relief");
}

TEST(the_players_see_only_a_public_reminder_and_only_from_its_day)
{
    begin();
    ok_each("remind 'The fair opens' --in 2d --public", "remind 'The spy strikes' --in 2d",
            "remind 'The moon is full' --in 1d --every 1d --public", "done e3");
    ok("report --players -o handout.html");
    assert_lacks(file_text("handout.html"), "fair opens");
    assert_lacks(file_text("handout.html"), "moon is full");
    ok_each("date advance 2d", "report --players -o handout.html");
    assert_has(file_text("handout.html"), "fair opens");
    assert_lacks(file_text("handout.html"), "spy strikes");
    assert_lacks(file_text("handout.html"), "is done");
}

TEST(the_agenda_has_paydays_recoveries_and_wages_that_become_overdue)
{
    begin();
    ok_each("unit add Foot --size 100 --wage 2 --leader Aldric",
            "henchman add Hob --liege Aldric --wage 10", "date advance 1m", "pay Hob",
            "fate Hob wounded --for 1w", "fate Bera wounded", "rules set recovery 29",
            "battle record Ford --won Foot --dead Foot=10 --wounded Foot=4",
            "battle record Mill --won Foot --wounded Foot=3", "remind Muster --date 1372-03-10");
    const json_t *agenda = ask("agenda --for 2m");
    assert_at(agenda, "*.date+kind",
              "1372-02-17 recovery,1372-03-10 reminder,1372-03-10 payday,1372-03-10 "
              "recovery,1372-03-10 overdue,1372-04-10 payday,1372-04-10 overdue");
    assert_at(agenda, "0.text+id", "Hob is fit again null");
    assert_at(agenda, "2.names.*", "Foot,Hob");
    assert_has(json_at(agenda, "2.text"), "190 ");
    assert_has(json_at(agenda, "3.text"), "7 of Foot");
    assert_at(agenda, "4.names.*", "Foot");
    assert_has(json_at(agenda, "4.text"), "200 ");
    assert_has(json_at(agenda, "6.text"), "190 ");
    assert_at(ask("agenda"), "#", "9");
}

TEST(a_wage_that_has_stopped_still_becomes_overdue)
{
    begin();
    ok_each("unit add Foot --size 100 --wage 2",
            "henchman add Hob --liege Aldric --wage 10 --payday 1372-01-31", "date set 1372-02-12",
            "unit edit Foot --wage none", "fate Hob dead");
    assert_at(ask("agenda --for 90000y"), "*.date+kind", "1372-02-29 overdue,1372-03-10 overdue");
}

TEST(a_reminder_needs_a_day_that_makes_sense)
{
    ok("init");
    refused("date set", "remind Fair --in 2d");
    refused("date set", "agenda");
    ok("date set 1372-01-10");
    misused("--in", "remind Fair");
    misused("--in", "remind Fair --in 2d --date 1372-03-01");
    refused("every", "remind Fair --in 2d --every 0");
    refused("every", "remind Fair --in 2d --every 10000y");
    refused("99,999", "remind Fair --in 99999y");
    refused("empty", "remind '' --in 2d");
    refused("Nobody", "remind Fair --in 2d --about Nobody");
}

TEST(a_search_finds_text_on_a_sheet)
{
    begin();
    ok_each("leader edit Aldric --notes 'Tall.\nOwes the Miller a favour.' --faction Crown",
            "unit add Foot --size 9 --field 'patron=the miller'", "note 'The miller is dead'");
    const json_t *found = ask("journal --search MILLER");
    assert_at(found, "*.kind+text",
              "note The miller is dead,sheet Aldric: notes: Owes the Miller a favour.,sheet Foot: "
              "patron: the miller");
    assert_at(found, "1.date+id", "null null");
    assert_at(ask("journal Foot --search miller"), "*.names.0", "Foot");
    assert_at(ask("journal --faction Crown --search miller"), "*.names.0", "Aldric");
    assert_at(ask("journal --search miller --since 1372"), "*.kind", "note");
    assert_at(ask("journal --search patron"), "*.kind", "sheet");
    assert_lacks(ok("journal"), "favour");
}

int main(void)
{
    RUN_TESTS(CLI_TEST(a_reminder_waits_from_its_day_until_it_is_done),
              CLI_TEST(a_day_with_no_year_is_the_next_such_day),
              CLI_TEST(repeats_count_from_the_first_date),
              CLI_TEST(a_note_after_today_is_a_reminder),
              CLI_TEST(status_keeps_a_reminder_in_a_battle),
              CLI_TEST(the_players_see_only_a_public_reminder_and_only_from_its_day),
              CLI_TEST(the_agenda_has_paydays_recoveries_and_wages_that_become_overdue),
              CLI_TEST(a_wage_that_has_stopped_still_becomes_overdue),
              CLI_TEST(a_reminder_needs_a_day_that_makes_sense),
              CLI_TEST(a_search_finds_text_on_a_sheet));
}
