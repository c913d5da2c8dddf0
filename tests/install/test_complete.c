/* What `muster complete` offers. */
#include "listed.h"

#include <sqlite3.h>
#include <unistd.h>

/* The offers for `typed` after the words of `line`, joined by commas. */
static const char *offers(const char *line, const char *typed)
{
    int count = 0;
    assert_true(!*line || g_shell_parse_argv(line, &count, NULL, NULL));
    return json_at(ask("complete -- %d '%s' %s", count, typed, line), "words.*");
}

#define assert_offers(line, typed, expected) assert_string_equal(offers(line, typed), expected)
#define assert_among(list, word) assert_has(LINE(",%s,", list), LINE(",%s,", word))

static void found_campaign(void)
{
    ok("init --date 1372-03-14");
    ok("leader add Aldric");
    ok("leader add 'Old Alwin' --status retired");
    ok("henchman add Wat --liege Aldric");
    ok("unit add 'Red Pikes' --size 40 --leader Aldric");
    ok("unit add Redcaps --size 9");
    ok("party set Heroes Aldric Wat");
}

TEST(every_command_and_flag_is_offered)
{
    const GPtrArray *commands = listed_commands();
    const char *first_words = offers("", "");
    FOR_EACH (const Listed, command, commands) {
        const GPtrArray *words = text_split(arena, command->name, " ");
        assert_among(first_words, (char *)words->pdata[0]);
        if (words->len > 1)
            assert_among(offers(words->pdata[0], ""), (char *)words->pdata[1]);
        const char *offered = offers(command->name, "-");
        FOR_EACH (const char, flag, command->flags)
            assert_among(offered, LINE("--%s", flag));
    }
    assert_offers("rules", "-",
                  "--file,--json,--csv,--markdown,--color,--roll,--hold,--seed,--help,--version");
    assert_offers("", "compl", "");
    assert_offers("hit", "--cs", "");
    assert_offers("help unit", "a", "add");
    assert_offers("--json -f x.db date", "", "set,advance");
}

TEST(keywords_and_settings_are_offered)
{
    assert_offers("unit add X --pay", "", "half,normal,double,booty");
    assert_offers("unit add X", "--pay=d", "--pay=double");
    assert_offers("leader add X --trait", "brave,s", "brave,smart,brave,stupid");
    assert_offers("morale x --with", "loot,fo", "loot,fortified");
    assert_offers("set x loot", "outf", "outflanked");
    assert_offers("--color", "a", "auto,always");
    assert_offers("rules set", "lucky.", "lucky.wins");
    assert_offers("rules set dice", "", "auto,table");
    assert_offers("rules set lucky.wins", "", "3");
    assert_offers("rules set \xff", "", "");
    assert_offers("import", "ba", "battles");
    assert_at(ask("complete -- 2 '' import battles"), "files", "true");
    assert_at(ask("complete -- 2 '' export -o"), "files", "true");
    assert_at(ask("complete -- 1 '' morale"), "files", "false");
}

TEST(names_are_those_that_the_place_takes)
{
    found_campaign();
    assert_offers("leader show", "", "Aldric,Wat");
    assert_offers("leader show", "old", "Old Alwin");
    assert_offers("henchman show", "", "Wat");
    assert_offers("party remove", "", "Heroes");
    assert_offers("fight X --attacker", "h", "Heroes");
    assert_offers("unit show", "RED", "Red Pikes,Redcaps");
    assert_offers("unit show", "red ", "Red Pikes");
    assert_offers("morale --bonus -2 -r3", "pi", "Red Pikes");
    assert_offers("morale Wat", "", "");
    assert_offers("unit add", "", "");
}

TEST(the_open_battle_has_names_of_its_own)
{
    found_campaign();
    assert_offers("hit", "", "");
    ok("fight Ambush --attacker '12 orcs' --defender pikes");
    ok("chief orcs Gorbag");
    assert_offers("hit", "", "orcs,Red Pikes,Aldric,Gorbag");
    assert_offers("hit orcs 1 pikes 2", "g", "Gorbag");
    assert_offers("fall", "", "Aldric,Gorbag");
    assert_offers("rally orcs --by", "", "Aldric,Gorbag,Wat");
    assert_offers("odds", "o", "orcs");
    assert_offers("pay", "o", "");
    assert_offers("leader edit", "g", "");
}

TEST(a_long_list_is_cut_and_says_so)
{
    g_autoptr(GString) rows = g_string_new("battle,name,result,date\n");
    for (int i = 1000; i < 1300; i++)
        g_string_append_printf(rows, "Ford %d,General %d,win,%d\n", i, i, i);
    put_file("battles.csv", rows->str);
    ok("init");
    ok("import battles battles.csv");
    const json_t *recent = ask("complete -- 2 '' battle show");
    assert_at(recent, "words.#", "20");
    assert_at(recent, "words.0", "Ford 1299");
    assert_offers("battle show", "ford 1003", "Ford 1003");
    const json_t *people = ask("complete -- 1 Gen history");
    assert_at(people, "words.#", "201");
    assert_at(people, "words.200", "Gen...");
}

TEST(the_file_on_the_line_is_the_one_read)
{
    found_campaign();
    ok("init -f other.db");
    ok("unit add Levy --size 1 -f other.db");
    assert_offers("-f other.db morale", "", "Levy");
    assert_offers("morale -fother.db", "", "Levy");
    assert_at(ask("complete -- 1 L morale L --file=other.db"), "words.*", "Levy");
    g_setenv("MUSTER_FILE", "other.db", TRUE);
    assert_offers("morale", "", "Levy");
    assert_offers("morale --file campaign.db", "w", "Wat");
}

static void assert_silent_and_harmless(void)
{
    const char *before = folder_state();
    assert_string_equal(ok("complete -- 1 '' morale"), "words\n");
    assert_string_equal(last.err, "");
    assert_string_equal(folder_state(), before);
}

static void edit_file(const char *sql)
{
    sqlite3 *db = NULL;
    assert_int_equal(sqlite3_open("campaign.db", &db), SQLITE_OK);
    assert_int_equal(sqlite3_exec(db, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(db);
}

TEST(a_file_that_needs_care_is_left_alone)
{
    assert_silent_and_harmless();
    put_file("campaign.db", "no database");
    assert_silent_and_harmless();
    unlink("campaign.db");
    found_campaign();
    put_file("campaign.db-journal", "as a killed command leaves it");
    assert_silent_and_harmless();
    unlink("campaign.db-journal");
    edit_file("PRAGMA user_version = 1");
    assert_silent_and_harmless();
    edit_file("PRAGMA user_version = 999");
    assert_silent_and_harmless();
    assert_int_equal(truncate("campaign.db", 5000), 0);
    assert_silent_and_harmless();
}

int main(void)
{
    RUN_TESTS(
        CLI_TEST(every_command_and_flag_is_offered), CLI_TEST(keywords_and_settings_are_offered),
        CLI_TEST(names_are_those_that_the_place_takes),
        CLI_TEST(the_open_battle_has_names_of_its_own), CLI_TEST(a_long_list_is_cut_and_says_so),
        CLI_TEST(the_file_on_the_line_is_the_one_read),
        CLI_TEST(a_file_that_needs_care_is_left_alone));
}
