/* What holds for every command: the file, exit codes, colour, names, dates, dice and limits. */
#include "scenes.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

TEST(the_file_is_the_flag_then_the_variable_then_the_nearest)
{
    refused("muster init", "leader add Nobody");
    refused("muster init", "-f missing.db leader add Nobody");
    ok_each("init --date 1001", "init -f flag.db --date 1002", "init --file=var.db --date 1003");
    assert_int_equal(g_mkdir_with_parents("a/b", 0755) || g_chdir("a/b"), 0);
    assert_at(ask("date"), "today", "1001-01-01");
    g_setenv("MUSTER_FILE", "../../var.db", TRUE);
    assert_at(ask("date"), "today", "1003-01-01");
    assert_at(ask("date -f ../../flag.db"), "today", "1002-01-01");
    g_unsetenv("MUSTER_FILE");
    ok("init -f ../campaign.db --date 1004");
    assert_at(ask("date"), "today", "1004-01-01");
    ok("init");
    assert_at(ask("date"), "today", "null");
}

TEST(a_path_is_only_a_path)
{
    const char *paths[] = {":memory:", "file:x.db?mode=memory", "Ærø 100%.db"};
    EACH_ROW (path, paths) {
        ok("init -f '%s' --date 1066", *path);
        assert_true(g_file_test(*path, G_FILE_TEST_IS_REGULAR));
        assert_at(ask("date -f '%s'", *path), "today", "1066-01-01");
    }
}

TEST(misuse_exits_with_2_and_suggests)
{
    scene_pikes();
    misused("morale", "morael pikes");
    misused("add", "unit ad Foot --size 1");
    misused("--leader", "unit add Foot --size 1 --leeder Aldric");
    misused("--size", "unit add Foot");
    misused("--size", "unit add Foot --size");
    misused("--liege", "henchman add Wat");
    misused("needs", "morale");
    misused("quote", "leader add Black Tom");
    misused("--csv", "morale pikes --csv");
    misused("", "history --json --csv");
    assert_string_equal(last.out, "");
}

TEST(help_and_version_need_no_campaign)
{
    assert_has(ok("--version"), "muster 2.");
    const char *overview = ok("help");
    assert_has(overview, "record losses");
    assert_has(overview, "doctor");
    assert_null(strstr(overview, "check the file for damage"));
    assert_has(ok("help --all"), "check the file for damage");
    assert_has(ok("help --all"), "--seed");
    assert_has(ok("help henchman add"), "--hired-level");
    const char *help = ok("help hit");
    assert_has(help, "muster hit ");
    assert_string_equal(ok("hit -h"), help);
    assert_string_equal(ok("--help hit"), help);
    assert_lacks(folder_state(), "./");
}

TEST(global_flags_stand_anywhere)
{
    scene_pikes();
    const char *first = ok("--json -f campaign.db unit show pikes");
    assert_string_equal(ok("unit --json show -f campaign.db pikes"), first);
    assert_string_equal(ok("unit show pikes --file campaign.db --json"), first);
}

static void write_to(void *screen)
{
    dup2(*(const int *)screen, STDOUT_FILENO);
}

/* The beginning of what `line` shows on a terminal. */
static const char *on_terminal(const char *line)
{
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    int screen = open(ptsname(terminal), O_WRONLY | O_NOCTTY);
    assert_exit(cli_wait(cli_start(write_to, &screen, line)), 0, "");
    char shown[256] = {0};
    assert_true(read(terminal, shown, sizeof shown - 1) > 0);
    close(screen);
    close(terminal);
    return arena_text(arena, shown);
}

TEST(colour_is_for_terminals_or_on_request)
{
    scene_pikes();
    g_setenv("TERM", "xterm", TRUE);
    assert_has(on_terminal("morale pikes"), "\033[");
    assert_lacks(ok("morale pikes"), "\033");
    assert_lacks(on_terminal("morale pikes --color never"), "\033");
    assert_has(ok("morale pikes --color always"), "\033[");
    assert_lacks(ok("morale pikes --color always --json"), "\033");
    assert_lacks(ok("standings --color always --csv"), "\033");
    g_setenv("NO_COLOR", "1", TRUE);
    assert_lacks(on_terminal("morale pikes"), "\033");
    assert_has(ok("morale pikes --color always"), "\033[");
    refused("always", "morale pikes --color purple");
}

TEST(names_match_exactly_then_by_their_beginnings)
{
    scene_pikes();
    ok_each("unit add 'Red Bows' --size 5", "unit add Pike --size 6", "leader add 'Émile Roy'");
    assert_at(ask("unit show '  RED   pikes '"), "name", "Red Pikes");
    assert_at(ask("unit show pike"), "name", "Pike");
    assert_at(ask("unit show bo"), "name", "Red Bows");
    assert_at(ask("leader show 'E\u0301MILE'"), "name", "Émile Roy");
    /* Of the names in R, only one is a person's. */
    assert_at(ask("leader show r"), "name", "Émile Roy");
    refused("Red Bows, Red Pikes", "morale red");
    refused("Aldric", "leader show Aldirc");
    refused("ikes", "unit show ikes");
    refused("Red Bows", "unit remove bows");
    ok("fight Ford --attacker '5 orcs' --defender 'red pikes'");
    assert_at(ask("morale red"), "name", "Red Pikes");
    assert_at(ask("unit show red"), "name", "Red Pikes");
}

TEST(people_units_and_parties_share_one_namespace)
{
    scene_pikes();
    ok_each("party set Heroes Aldric", "leader add Émile");
    refused("already", "unit add ALDRIC --size 1");
    refused("already", "leader add 'red  pikes'");
    refused("already", "leader add heroes");
    refused("already", "leader add 'e\u0301mile'");
    refused("already", "party set Bera Aldric");
    refused("already", "leader edit Bera --rename aldric");
    const char *reserved[] = {"none", "Attacker", "DEFENDER"};
    EACH_ROW (name, reserved)
        refused("reserved", "leader add %s", *name);
    assert_at(ask("leader edit Bera --rename BERA"), "name", "BERA");
}

TEST(bad_text_is_refused)
{
    scene_pikes();
    refused("UTF-8", "leader add 'Bj\xf6rn'");
    refused("UTF-8", "leader edit Bera --notes '\xff'");
    refused("UTF-8", "morale '\xff'");
    refused("control", "leader add 'A\033[31mB'");
    assert_lacks(last.err, "\033");
    refused("control", "battle record 'A\aB' --won Bera");
    refused("control", "fight Ford --attacker '3 o\033rcs' --defender pikes");
    refused("name", "leader add '  '");
}

TEST(notes_cannot_drive_the_terminal)
{
    scene_wat();
    const char *notes = "a\033]0;title\a\033[2J\xc2\x9bz";
    ok("leader edit Bera --notes '%s'", notes);
    ok("battle edit 1 --notes '%s'", notes);
    ok("henchman adjust Wat --by 1 --note '%s'", notes);
    ok("check Wat --note '%s'", notes);
    const char *readers[] = {"leader show Bera", "battle show 1", "henchman show Wat",
                             "checks",           "log",           "sql 'SELECT notes FROM people'",
                             "undo 2",           "redo 2"};
    EACH_ROW (reader, readers) {
        assert_null(strpbrk(ok("%s", *reader), "\033\a\r"));
        assert_lacks(last.out, "\xc2\x9b");
    }
    assert_at(ask("leader show Bera"), "notes", notes);
}

/* The column, on a terminal, at which `mark` stands in the line of `text` that has `name`. */
static int column_of(const char *text, const char *name, const char *mark)
{
    const char *line = strstr(text, name);
    while (line > text && line[-1] != '\n')
        line--;
    int column = 0;
    for (const char *at = line; at < strstr(line, mark); at = g_utf8_next_char(at))
        column += g_unichar_iswide(g_utf8_get_char(at)) ? 2 : 1;
    return column;
}

TEST(wide_names_line_up_in_the_c_locale)
{
    const char *names[] = {"Ærø", "O'Brien", "織田信長"};
    ok("init");
    EACH_ROW (name, names)
        ok("unit add \"%s\" --size 777", *name);
    const char *list = ok("unit list");
    EACH_ROW (name, names) {
        assert_has(list, *name);
        assert_int_equal(column_of(list, *name, "777"), column_of(list, "Brien", "777"));
    }
    assert_at(ask("morale æ"), "name", "Ærø");
    assert_at(ask("morale 織田"), "name", "織田信長");
}

TEST(dates_are_read_in_every_spelling)
{
    const char *spellings[][2] = {{"1372-03-14", "1372-03-14"},
                                  {"1372/3/14", "1372-03-14"},
                                  {"14.3.1372", "1372-03-14"},
                                  {"14 March 1372", "1372-03-14"},
                                  {"Mar 14, 1372", "1372-03-14"},
                                  {"1372", "1372"},
                                  {"-216", "-216"},
                                  {"216 BC", "-216"},
                                  {"0", "0"},
                                  {"298-3-14", "0298-03-14"},
                                  {"-4-03-01", "-0004-03-01"},
                                  {"today", "1372-03-14"}};
    ok_each("init", "leader add Ann");
    assert_at(ask("battle record Old --won Ann"), "date", "null");
    EACH_ROW (row, spellings)
        assert_at(ask("battle record B --won Ann --date '%s'", (*row)[0]), "date", (*row)[1]);
    refused("ambiguous", "battle record B --won Ann --date 3/4/1372");
    refused("28", "battle record B --won Ann --date 1373-02-29");
    refused("13", "date set 1373-13-01");
    refused("soon", "date set soon");
}

TEST(alignments_are_read_in_every_spelling)
{
    const char *spellings[][2] = {{"lg", "LG"},           {"TN", "N"},      {"Evil, Chaotic", "CE"},
                                  {"neutral-good", "NG"}, {"lawful", "LN"}, {"evil", "NE"},
                                  {"unaligned", "null"}};
    ok_each("init", "leader add Ann");
    EACH_ROW (row, spellings)
        assert_at(ask("leader edit Ann --alignment '%s'", (*row)[0]), "alignment", (*row)[1]);
    refused("alignment", "leader edit Ann --alignment 'good evil'");
}

TEST(limits_hold_at_their_edges)
{
    g_autofree char *notes = g_strnfill(65536, 'n');
    const char *name = "";
    for (int i = 0; i < 200; i++)
        name = LINE("%sø", name);
    ok("init");
    ok("leader add %s --notes %s --str 0 --cha 100", name, notes);
    refused("200", "leader add %sx", name);
    refused("200", "battle record %sx --won øø", name);
    refused("64", "leader add Ann --notes %sx", notes);
    refused("64", "battle record B --won øø --notes %sx", notes);
    refused("100", "leader add Ann --str 101");
    refused("100", "leader add Ann --str -1");
    refused("strong", "leader add Ann --str strong");
    ok("unit add Host --size 10000000 --level 100");
    refused("10,000,000", "unit add More --size 10000001");
    refused("10,000,000", "unit add More --size 99999999999999999999");
    refused("10,000,000", "unit edit Host --size +1");
    refused("100", "unit edit Host --level 101");
    refused("size", "unit add Ghosts --size 0");
    assert_at(ask("date set -99999"), "today", "-99999-01-01");
    ok("date set 99999-12-31");
    refused("99,999", "date set 100000");
    refused("99,999", "date set -100000");
    refused("99,999", "date advance 1d");
}

TEST(dice_are_the_gms_or_repeatable)
{
    scene_pikes();
    refused("21", "check pikes -r 21");
    refused("0", "check pikes -r 0");
    refused("--roll", "check pikes -r ten");
    refused("--seed", "check pikes --seed x");
    assert_at(ask("check pikes --roll 7,19"), "checks.*.die", "7");
    assert_has(last.err, "19");
    /* A die is never a base. */
    assert_at(ask("henchman add Wat --liege Bera --class low -r 20"), "name", "Wat");
    assert_has(last.err, "unused");
    gboolean varies = FALSE;
    const char *first = json_at(ask("check pikes --seed 0"), "checks.0.die");
    for (int seed = 1; seed <= 5; seed++) {
        const char *die = json_at(ask("check pikes --seed %d", seed), "checks.0.die");
        assert_at(ask("check pikes --seed %d", seed), "checks.0.die", die);
        varies |= !g_str_equal(die, first);
    }
    assert_true(varies);
}

int main(void)
{
    RUN_TESTS(
        CLI_TEST(the_file_is_the_flag_then_the_variable_then_the_nearest),
        CLI_TEST(a_path_is_only_a_path), CLI_TEST(misuse_exits_with_2_and_suggests),
        CLI_TEST(help_and_version_need_no_campaign), CLI_TEST(global_flags_stand_anywhere),
        CLI_TEST(colour_is_for_terminals_or_on_request),
        CLI_TEST(names_match_exactly_then_by_their_beginnings),
        CLI_TEST(people_units_and_parties_share_one_namespace), CLI_TEST(bad_text_is_refused),
        CLI_TEST(notes_cannot_drive_the_terminal), CLI_TEST(wide_names_line_up_in_the_c_locale),
        CLI_TEST(dates_are_read_in_every_spelling), CLI_TEST(alignments_are_read_in_every_spelling),
        CLI_TEST(limits_hold_at_their_edges), CLI_TEST(dice_are_the_gms_or_repeatable));
}
