/* Recording battles, the fortune that they give, and asking about them. */
#include "scenes.h"

#include "store/files.h"

#define RESULTS "participants.*.name+result"

static const char *fortune(const char *name)
{
    return json_at(ask("leader show %s", name), "fortune");
}

TEST(fortune_follows_the_record_and_is_announced)
{
    ok_each("init", "leader add Ann", "battle record A --won Ann", "battle record B --won Ann");
    assert_string_equal(fortune("Ann"), "null");
    assert_lacks(ok("battle record Rats --won Ann --minor"), "Lucky");
    assert_has(ok("battle record C --won Ann"), "Ann is now Lucky (A, B, C)");
    ok("battle record Bats --lost Ann --minor");
    assert_at(ask("leader show Ann"), "wins+losses+fortune", "4 1 lucky");
    assert_has(ok("battle edit Bats --no-minor"), "Unlucky");
    assert_has(ok("battle edit Bats --drew Ann"), "no longer");
    assert_string_equal(fortune("Ann"), "null");
    assert_has(ok("battle remove Bats"), "now Lucky");
    assert_has(ok("undo"), "no longer Lucky");
}

TEST(battles_are_ordered_by_date_and_then_by_entry)
{
    ok_each("init", "leader add Ann", "battle record Undated --won Ann",
            "battle record March --won Ann --date 1372-03-01", "battle record Same --lost Ann",
            "battle record Year --won Ann --date 1372", "battle record Old --won Ann --date -5");
    assert_at(ask("history"), "*.name", "Same,March,Year,Old,Undated");
    assert_string_equal(fortune("Ann"), "unlucky");
    assert_has(ok("battle edit Same --before March"), "no longer Unlucky");
    assert_at(ask("history"), "*.number", "2,3,4,5,1");
    refused("date", "battle edit Same --before Old");
    assert_at(ask("leader show Ann --on 1371"), "wins+losses", "2 0");
    assert_at(ask("leader show Ann --on 1372"), "wins+losses", "4 1");
    ok("battle edit Same --date 1373-01-01");
    assert_string_equal(fortune("Ann"), "unlucky");
    assert_at(ask("date"), "today", "1373-01-01");
    ok("doctor");
}

TEST(a_battles_number_is_never_reused)
{
    scene_pikes();
    ok("battle remove 3");
    assert_at(ask("battle record 'Red Ford' --won Bera"), "number", "4");
    refused("3", "battle show 3");
    refused("number", "battle show red");
    refused("Crow Hill", "battle remove crow");
    ok("battle edit 4 --rename 'Hill 60' --place Ypres");
    assert_at(ask("battle show 'hill 6'"), "number+place", "4 Ypres");
    assert_at(ask("battle edit 4 --place none"), "place", "null");
}

TEST(a_follower_brings_its_leader_and_no_further)
{
    scene_wat();
    ok("unit add Bows --size 5 --leader Wat");
    assert_at(ask("battle record A --won Bows"), RESULTS, "Bows win,Wat win");
    assert_has(ok("battle record B --won pikes"), "brought Aldric");
    assert_at(ask("battle record C --won pikes --without Aldric"), RESULTS, "Red Pikes win");
    refused("--without", "battle record D --won pikes --lost Wat");
    assert_at(ask("battle record D --won pikes --lost Wat --lost Aldric"), RESULTS,
              "Red Pikes win,Wat loss,Aldric loss");
    refused("both", "battle record E --won Bera --lost Bera");
    ok("henchman transfer Wat --liege Bera --date 1372-06-01");
    assert_at(ask("battle record Then --won Wat --date 1372-05-31"), RESULTS, "Wat win,Aldric win");
    assert_at(ask("battle record Now --won Wat"), RESULTS, "Wat win,Bera win");
    assert_at(ask("battle record Youth --won Wat --date 1360"), RESULTS, "Wat win");
}

TEST(unknown_names_need_create_or_foe)
{
    scene_pikes();
    refused("--create", "battle record A --won Bera --lost Grishnak");
    refused("Nobody", "battle record A --create --won New --date 1380 --attacker Nobody");
    assert_at(ask("battle record A --won Ald --lost Bera --create"), RESULTS, "Ald win,Bera loss");
    assert_at(ask("battle record B --won Bera --foe 'a wyvern'"), "foe", "a wyvern");
    assert_at(ask("battle record C --won Bera --lost '12 orcs'"), "foe", "12 orcs");
    assert_at(ask("leader list"), "*.name", "Ald,Aldric,Bera");
}

TEST(an_edit_changes_results_and_sides)
{
    scene_pikes();
    ok("battle record Fen --won pikes --lost Bera --attacker pikes");
    assert_at(ask("battle show Fen"), "participants.*.side", "attacker,attacker,defender");
    assert_at(ask("battle edit Fen --lost pikes --won Bera"), RESULTS,
              "Red Pikes loss,Aldric loss,Bera win");
    assert_at(ask("battle edit Fen --drop Aldric"), RESULTS, "Red Pikes loss,Bera win");
    assert_string_equal(fortune("Aldric"), "lucky");
    refused("Aldric", "battle edit Fen --drop Aldric");
    assert_at(ask("unit show pikes"), "wins+losses", "0 1");
}

static void rivals(void)
{
    scene_pikes();
    ok_each("battle record Fen --won Bera --lost pikes --date 1371-08-01 --place 'Heron Marsh'",
            "battle record Bog --won Bera --foe Trolls --date 1372-01-05 --place Marshgate",
            "battle record Tor --drew Bera --drew Aldric --notes 'Fog, 100% of it'");
}

TEST(the_filters_of_history_combine)
{
    const char *rows[][2] = {{"", "6,5,4,3,2,1"},
                             {"Bera", "6,5,4"},
                             {"pikes", "4"},
                             {"Aldric --result win", "3,2,1"},
                             {"Aldric --against Bera", "6,4"},
                             {"Aldric --against pikes", ""},
                             {"Bera --against troll", "5"},
                             {"--since 1372", "6,5"},
                             {"--until 1371", "4,3,2,1"},
                             {"--since 1371-06-01 --until 1371-07-01", "3,2"},
                             {"--place MARSH", "5,4"},
                             {"--search fog", "6"},
                             {"--search %", "6"},
                             {"--search trolls", "5"},
                             {"--search heron", "4"},
                             {"--search hill", "2"},
                             {"Bera --result win --place marsh --until 1371", "4"},
                             {"--limit 2", "6,5"}};
    rivals();
    EACH_ROW (row, rows)
        assert_at(ask("history %s", (*row)[0]), "*.number", (*row)[1]);
    refused("--since", "history --since 1372 --until 1371");
    refused("win", "history Bera --result triumph");
}

TEST(long_lists_stop_at_20_and_say_so)
{
    ok("init");
    put_battles("b.csv", 21);
    ok("import battles b.csv");
    assert_at(ask("history"), "#", "20");
    assert_has(last.err, "--all");
    assert_at(ask("standings"), "#", "20");
    assert_has(last.err, "--all");
    assert_at(ask("standings --all"), "#", "22");
    assert_at(ask("history --limit 21"), "#", "21");
    assert_string_equal(last.err, "");
}

TEST(standings_rank_those_who_have_fought)
{
    rivals();
    ok_each("leader add Idle", "battle record Raid --won Cyr --won Abe --create");
    assert_at(ask("standings"), "*.name+battles+wins+losses+draws+best_streak",
              "Aldric 5 3 1 1 3,Bera 3 2 0 1 2,Abe 1 1 0 0 1,Cyr 1 1 0 0 1");
    assert_at(ask("standings --sort rate"), "*.name", "Abe,Cyr,Bera,Aldric");
    assert_at(ask("standings --units"), "*.name+losses", "Red Pikes 1");
    assert_has(ok("standings"), "W W W L D");
    ok_each("battle record X --lost Bera", "battle record Y --lost Bera",
            "battle record Z --lost Bera");
    assert_at(ask("standings --sort battles --limit 1"), "*.name", "Bera");
    assert_at(ask("standings --sort streak --limit 1"), "*.name", "Aldric");
    assert_at(ask("standings --fortune unlucky"), "*.name", "Bera");
}

TEST(checks_are_found_by_failure_and_by_what_decided_them)
{
    scene_wat();
    /* At +10 a 10 is eager only thanks to Lucky; at -10 a 9 is shaken with or without it. */
    ok_each("check pikes -r 10", "check pikes -r 12", "check pikes -r 9 --casualties 30",
            "check Wat -r 14", "check Wat -r 15 --bonus 2");
    assert_at(ask("checks"), "*.die", "15,14,9,12,10");
    assert_at(ask("checks --failed"), "*.die", "14,9");
    assert_at(ask("checks pikes --failed"), "*.die", "9");
    assert_at(ask("checks --decided-by lucky"), "*.die", "10");
    assert_at(ask("checks Wat --decided-by bonus"), "*.die", "15");
    refused("lucky", "checks --decided-by lukcy");
}

TEST(sql_reads_the_documented_views)
{
    const char *rows[][2] = {
        {"date FROM battles WHERE name = 'Fen'", "1371-08-01"},
        {"result FROM results WHERE battle = 'Fen' ORDER BY name", "loss,win,loss"},
        {"name || wins FROM people ORDER BY 1", "Aldric3,Bera2,Wat0"},
        {"leader || size FROM units", "Aldric40"},
        {"liege || level FROM henchmen", "Bera3"},
        {"name || die || date FROM checks", "Red Pikes71372-03-01"}};
    rivals();
    ok_each("henchman add Wat --liege Aldric --level 2", "henchman transfer Wat --liege Bera",
            "henchman level Wat", "check pikes -r 7",
            "fight Open --attacker '3 orcs' --defender Bera", "chief orcs Snag");
    EACH_ROW (row, rows)
        assert_at(ask("sql \"WITH q(v) AS (SELECT %s) SELECT v FROM q\"", (*row)[0]), "*.v",
                  (*row)[1]);
    assert_string_equal(outside(CAMPAIGN, "SELECT date FROM results WHERE number = 5"),
                        "1372-01-05");
    assert_at(ask("sql 'SELECT count(*) n, 1.5 x, NULL z FROM battles;'"), "",
              "[{\"n\":6,\"x\":1.5,\"z\":null}]");
}

TEST(sql_cannot_write_attach_or_load)
{
    const char *queries[] = {"DELETE FROM participant",
                             "WITH x AS (SELECT 1) UPDATE sheet SET cha = 1",
                             "SELECT 1; DROP TABLE log",
                             "CREATE TEMP TABLE t (a)",
                             "PRAGMA user_version = 9",
                             "PRAGMA journal_mode = WAL",
                             "ATTACH 'other.db' AS other",
                             "VACUUM INTO 'copy.db'",
                             "COMMIT",
                             "SELECT load_extension('missing')",
                             "SELEC 1",
                             ""};
    scene_pikes();
    EACH_ROW (query, queries) {
        refused("muster: ", "sql \"%s\"", *query);
        assert_lacks(last.err, "doctor");
    }
}

TEST(sql_tells_a_misspelt_column_from_quoted_text)
{
    scene_pikes();
    refused("no such column: nmae", "sql 'SELECT \"nmae\" FROM people'");
    refused("no such column: nmae",
            "sql 'SELECT name, \"nmae\" FROM people WHERE status = \"active\"'");
    refused("no such column: wnis", "sql 'SELECT name FROM people WHERE \"wnis\" > 0'");
    refused("no such column: wnis", "sql 'SELECT sum(\"wnis\") FROM people'");
    assert_at(ask("sql 'SELECT \"name\" FROM people WHERE \"wins\" = 3'"), "*.name", "Aldric");
    assert_string_equal(last.err, "");
    refused("single quotes, as 'win'", "sql 'SELECT name FROM results WHERE result = \"win\"'");
}

TEST(sql_reads_table_valued_functions)
{
    ok("init");
    assert_at(ask("sql \"SELECT value FROM json_each('[4, 5]')\""), "*.value", "4,5");
    assert_at(ask("sql \"SELECT name FROM pragma_table_info('battles') LIMIT 1\""), "*.name",
              "number");
    refused("read-only", "sql 'PRAGMA user_version = 9'");
    refused("sqlite_master", "sql \"UPDATE sqlite_master SET sql = ''\"");
}

int main(void)
{
    RUN_TESTS(CLI_TEST(fortune_follows_the_record_and_is_announced),
              CLI_TEST(battles_are_ordered_by_date_and_then_by_entry),
              CLI_TEST(a_battles_number_is_never_reused),
              CLI_TEST(a_follower_brings_its_leader_and_no_further),
              CLI_TEST(unknown_names_need_create_or_foe),
              CLI_TEST(an_edit_changes_results_and_sides), CLI_TEST(the_filters_of_history_combine),
              CLI_TEST(long_lists_stop_at_20_and_say_so),
              CLI_TEST(standings_rank_those_who_have_fought),
              CLI_TEST(checks_are_found_by_failure_and_by_what_decided_them),
              CLI_TEST(sql_reads_the_documented_views), CLI_TEST(sql_cannot_write_attach_or_load),
              CLI_TEST(sql_tells_a_misspelt_column_from_quoted_text),
              CLI_TEST(sql_reads_table_valued_functions));
}
