/* Calendars, house rules and what needs attention. */
#include "scenes.h"

TEST(each_calendar_counts_its_own_days)
{
    const char *rows[][4] = {{"gregorian", "1900-01-31", "1m", "1900-02-28"},
                             {"gregorian", "-1-12-31", "60d", "0000-02-29"},
                             {"gregorian", "2000-02-29", "1y", "2001-02-28"},
                             {"harptos", "30 Hammer 1372", "1d", "1372-Midwinter-01"},
                             {"harptos", "Midsummer 1372", "1d", "1372-Shieldmeet-01"},
                             {"harptos", "Midsummer 1373", "1d", "1373-08-01"},
                             {"harptos", "Midwinter 1372", "1m", "1372-02-30"},
                             {"harptos", "1372-03-01", "1w", "1372-03-11"},
                             {"greyhawk", "590-12-28", "3d", "0591-Needfest-03"},
                             {"greyhawk", "3 Needfest 591", "364d", "0592-Needfest-03"}};
    EACH_ROW (row, rows) {
        int file = (int)(row - rows);
        ok("init -f %d.db --calendar %s --date '%s'", file, (*row)[0], (*row)[1]);
        const char *today = json_at(ask("date advance %s -f %d.db", (*row)[2], file), "today");
        assert_string_equal(today, (*row)[3]);
    }
}

TEST(a_printed_calendar_is_a_file_that_can_be_set)
{
    ok_each("init", "init -f realms.db --calendar harptos", "leader add Ann");
    put_file("mine.calendar", ok("calendar -f realms.db"));
    ok("calendar set mine.calendar");
    assert_string_equal(ok("calendar"), file_text("mine.calendar"));
    refused("Shieldmeet", "date set 'Shieldmeet 1373'");
    refused("March", "date set '1 March 1373'");
    assert_has(ok("battle record Fen --won Ann --date '3 ches 1372'"), "3 Ches 1372");
    const char *festival =
        json_at(ask("battle record Bog --won Ann --date 'Feast of the Moon 1372'"), "date");
    assert_at(ask("sql 'SELECT date FROM battles'"), "*.date", LINE("1372-03-03,%s", festival));
    assert_at(ask("history --since '%s'", festival), "*.name", "Bog");
    refused("dated", "calendar set gregorian");
}

TEST(a_faulty_calendar_is_refused_by_its_key)
{
    put_file("bad.calendar", "[calendar]\nname = Mine\nweek = 5\n[months]\nThaw = many\n");
    refused("Thaw", "init --calendar bad.calendar");
    refused("harptos", "init --calendar harptoss");
}

TEST(every_bracketed_setting_takes_effect)
{
    const char *rows[][5] = {
        {"lucky.wins 4", "leader show Aldric", "fortune", "lucky", "null"},
        {"draws ignore", "leader show Bera", "fortune", "null", "unlucky"},
        {"d20.cg-cap total", "morale Bows", "modifiers.id=charisma.value", "6", "2"},
        {"d20.virtues both", "morale pikes", "modifiers.id=brave.value", "1", "absent"},
        {"classic.fortune on", "morale Wat", "morale_number", "13", "14"},
        {"d20.leadership -5", "odds pikes", "check.eager", "0.5", "0.05"},
        {"d20.casualties.half -1", "morale pikes --casualties 20", "total", "-5", "9"}};
    scene_wat();
    ok_each("battle record A --lost Bera", "battle record B --drew Bera",
            "unit add Bows --size 5 --leader Bera --alignment CG");
    assert_has(ok("morale Wat"), "classic.fortune");
    EACH_ROW (row, rows) {
        assert_at(ask("%s", (*row)[1]), (*row)[2], (*row)[3]);
        ok("rules set %s", (*row)[0]);
        assert_at(ask("%s", (*row)[1]), (*row)[2], (*row)[4]);
        ok("undo");
    }
    ok_each("rules set wages.period 10", "henchman edit Wat --wage 1", "date advance 30d");
    assert_at(ask("henchman show Wat"), "owed", "3");
    assert_lacks(ok("morale pikes --bonus -14"), "may charge");
    ok("rules set d20.charge 5");
    assert_has(ok("morale pikes --bonus -14"), "may charge");
    assert_at(ask("morale pikes --bonus -14"), "condition", "steady");
}

TEST(a_house_rule_is_checked_marked_and_leaves_old_checks)
{
    scene_pikes();
    ok_each("check pikes -r 1", "rules set d20.leadership 2");
    assert_at(ask("rules"), "changed=true.key+default+value", "d20.leadership 5 2");
    assert_has(ok("morale pikes"), "house rule");
    assert_at(ask("checks"), "0.total", "10");
    refused("d20.leadership", "rules set d20.leadershp 1");
    refused("ignore", "rules set draws maybe");
    refused("lucky.wins", "rules set lucky.wins 0");
    refused("wages.period", "rules set wages.period 0");
    ok("rules reset d20.leadership");
    assert_lacks(ok("morale pikes"), "house rule");
}

TEST(status_gives_the_command_that_settles_each_concern)
{
    const char *settled[] = {"neglect", "wages", "quitting", "healers"};
    scene_wat();
    ok_each("henchman edit Wat --wage 5", "unit add 'Old Bows' --size 101 --doctors 1",
            "battle record A --won Bera", "battle record B --won Bera --lost Wat --lost Aldric",
            "check Wat --for abuse -r 20", "date advance 2m");
    assert_at(ask("status"), "attention.*.kind+name",
              "quitting Wat,neglect Wat,wages Wat,leaderless Old Bows,healers Old Bows,"
              "unlucky Aldric,unlucky Wat,nearly-lucky Bera");
    assert_string_equal(ok(" "), ok("status"));
    EACH_ROW (kind, settled) {
        const char *path = LINE("attention.kind=%s.command", *kind);
        ok("%s", json_at(ask("status"), path) + sizeof "muster");
        assert_at(ask("status"), path, "absent");
    }
}

TEST(the_demo_is_a_sound_campaign_under_both_systems)
{
    assert_has(ok("demo"), "Red Ford, Crow Hill, Mill Race");
    assert_at(ask("doctor"), "findings", "[]");
    assert_at(ask("sql 'SELECT DISTINCT rules FROM checks WHERE battle NOTNULL ORDER BY 1'"),
              "*.rules", "classic,d20");
    refused("overwrite", "demo");
    refused("overwrite", "init");
}

int main(void)
{
    RUN_TESTS(CLI_TEST(each_calendar_counts_its_own_days),
              CLI_TEST(a_printed_calendar_is_a_file_that_can_be_set),
              CLI_TEST(a_faulty_calendar_is_refused_by_its_key),
              CLI_TEST(every_bracketed_setting_takes_effect),
              CLI_TEST(a_house_rule_is_checked_marked_and_leaves_old_checks),
              CLI_TEST(status_gives_the_command_that_settles_each_concern),
              CLI_TEST(the_demo_is_a_sound_campaign_under_both_systems));
}
