/* export vault, --markdown and --spreadsheet. */
#include "cli.h"

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

static const char *const FOLDERS[] = {"", "People", "Units", "Battles", "Factions", "Places"};

/* The paths of the notes in V. */
static GPtrArray *notes(void)
{
    GPtrArray *paths = arena_list(arena);
    EACH_ROW (folder, FOLDERS) {
        g_autoptr(GDir) listing = g_dir_open(LINE("V/%s", *folder), 0, NULL);
        for (const char *name = NULL; listing && (name = g_dir_read_name(listing));)
            if (g_str_has_suffix(name, ".md"))
                g_ptr_array_add(paths, LINE("V/%s/%s", *folder, name));
    }
    return paths;
}

static const char *all_text(void)
{
    GPtrArray *texts = notes();
    for (guint i = 0; i < texts->len; i++)
        texts->pdata[i] = (char *)file_text(texts->pdata[i]);
    return text_join(arena, texts, 0);
}

static void assert_links_resolve(void)
{
    g_autoptr(GRegex) link = g_regex_new("(?<!\\\\)\\[\\[(.*?)\\]\\]", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autoptr(GRegex) front = g_regex_new("^name: .*$", G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *text = g_regex_replace_literal(front, all_text(), -1, 0, "", 0, NULL);
    assert_true(g_regex_match(link, text, 0, &match));
    do {
        g_autofree char *stem = g_match_info_fetch(match, 1);
        int files = 0;
        EACH_ROW (folder, FOLDERS)
            files += g_file_test(LINE("V/%s/%s.md", *folder, stem), G_FILE_TEST_EXISTS);
        if (files != 1)
            fail_msg("[[%s]] leads to %d files", stem, files);
    } while (g_match_info_next(match, NULL));
}

static void write_in(const char *path, const char *old, const char *new)
{
    g_autoptr(GString) text = g_string_new(file_text(path));
    assert_int_equal(g_string_replace(text, old, new, 1), 1);
    put_file(path, text->str);
}

TEST(each_thing_has_a_note_and_each_link_leads_to_one)
{
    ok_each("init --date 1372-01-01", "leader add Ann --faction Crown --place Keep",
            "unit add Pikes --size 9 --leader Ann",
            "battle record Ford --won Pikes --lost Bo --create --place Wend");
    assert_at(ask("export vault V"), "notes+added", "9 9");
    assert_links_resolve();
    assert_has(file_text("V/Units/Pikes.md"),
               "---\ntype: \"unit\"\nname: \"Pikes\"\nstatus: \"active\"\nfaction: \"Crown\"\n");
    assert_has(file_text("V/Battles/Ford.md"), "- **lost** [[Bo]]\n");
    assert_has(file_text("V/Places/Wend.md"), "[[Ford]]");
    assert_has(file_text("V/Factions/Crown.md"), "[[Pikes]]: 9 strong");
}

TEST(a_second_run_touches_only_what_has_changed)
{
    ok_each("demo", "export vault V");
    GStatBuf before;
    GStatBuf after;
    assert_int_equal(g_stat("V/People/Bera.md", &before), 0);
    assert_at(ask("export vault V"), "added+changed", "0 0");
    write_in("V/People/Grishnak.md", "<!-- muster:begin", "Above.\n<!-- muster:begin");
    write_in("V/People/Grishnak.md", "end -->\n", "end -->\nBelow.\n");
    write_in("V/People/Grishnak.md", "status:", "tags:\n  - orc\nstatus:");
    ok("fate Grishnak dead");
    ok("export vault V");
    const char *note = file_text("V/People/Grishnak.md");
    assert_has(note, "tags:\n  - orc\nstatus: \"dead\"\n");
    assert_has(note, "---\nAbove.\n<!-- muster:begin");
    assert_true(g_str_has_suffix(note, "<!-- muster:end -->\nBelow.\n"));
    assert_int_equal(g_stat("V/People/Bera.md", &after), 0);
    assert_true(before.st_ino == after.st_ino && before.st_mtim.tv_nsec == after.st_mtim.tv_nsec);
}

TEST(an_old_note_goes_unless_the_gm_wrote_in_it)
{
    ok_each("init", "leader add Ann", "leader add Bo", "leader add Cy", "export vault V");
    write_in("V/People/Bo.md", "end -->\n", "end -->\r\nMine.\r\n");
    ok_each("leader remove Ann", "leader edit Bo --rename Bob", "leader edit Cy --rename Cyd");
    assert_at(ask("export vault V"), "added+removed", "2 2");
    assert_has(file_text("V/People/Bo.md"),
               "This is now at [[Bob]].\n\n<!-- muster:end -->\r\nMine.");
    assert_at(ask("export vault V"), "added+changed", "0 0");
    ok_each("leader edit Bob --rename Bo", "export vault V");
    assert_has(file_text("V/People/Bo.md"), "# Bo\n");
    assert_has(file_text("V/People/Bo.md"), "Mine.");
    assert_int_equal(notes()->len, 4);
}

TEST(files_that_are_not_musters_are_left_alone)
{
    ok_each("init", "leader add Ann", "leader add Bo");
    assert_int_equal(g_mkdir_with_parents("V/People", 0777), 0);
    put_file("V/People/ANN.md", "My own Ann.\n");
    put_file("outside.md", "Outside.\n");
    assert_int_equal(symlink("../../outside.md", "V/People/Bo.md"), 0);
    ok("export vault V");
    assert_string_equal(file_text("V/People/ANN.md"), "My own Ann.\n");
    assert_string_equal(file_text("outside.md"), "Outside.\n");
    assert_has(file_text("V/Index.md"), "[[Ann (1)]]\n- [[Bo (2)]]");
    assert_int_equal(symlink("..", "V/Units"), 0);
    assert_exit(cli_run("export vault V"), 1, "is a link");
    assert_exit(cli_run("export vault outside.md"), 1, "outside.md");
}

TEST(unsafe_and_colliding_names_get_a_note_each)
{
    static const char *const names[] = {"../../up", "a/b",      "a:b",     "A?B",
                                        "CON",      "nul.txt",  "...",     "x.md",
                                        "Index",    "[[x]]|#^", ".hidden", "<!-- muster:end -->",
                                        "Straße",   "STRASSE"};
    ok("init");
    EACH_ROW (name, names)
        ok("battle record --won Ann --create --notes '<!-- muster:end -->' -- '%s'", *name);
    ok("battle record Skirmish --won Ann");
    ok("battle record Skirmish --won Ann");
    ok("export vault V");
    const GPtrArray *paths = notes();
    assert_int_equal(paths->len, G_N_ELEMENTS(names) + 5);
    FOR_EACH (const char, path, paths)
        if (g_regex_match_simple("[:*?\"<>|#^[]|/(\\.|con\\.|nul\\.)", path, G_REGEX_CASELESS, 0))
            fail_msg("%s is unsafe", path);
    assert_has(file_text("V/Index.md"),
               "[[Straße]]\n- [[STRASSE (14)]]\n- [[Skirmish]]\n- [[Skirmish (16)]]");
    assert_links_resolve();
    assert_at(ask("export vault V"), "added+changed", "0 0");
}

TEST(the_players_vault_has_no_secret_and_never_mixes)
{
    ok_each("demo", "battle record Raid --won Sedge --secret --place Hideout",
            "note 'A spy' --secret", "export vault V --players");
    assert_links_resolve();
    assert_false(g_regex_match_simple("morale|loyalty|CHA |Raid|Hideout|spy|banner|shamed|108",
                                      all_text(), 0, 0));
    assert_has(file_text("V/Units/Red Pikes.md"), "40 strong");
    assert_exit(cli_run("export vault V"), 1, "add --players");
    ok("export vault G");
    assert_exit(cli_run("export vault G --players"), 1, "holds the GM's vault");
}

TEST(lists_and_sheets_are_markdown_in_which_text_stays_text)
{
    ok_each("init", "unit add 'A|B *c* [[d]]' --size 9 --notes '# no <b>title'");
    assert_has(ok("unit list --markdown"), "| A\\|B \\*c\\* \\[\\[d\\]\\] |");
    const char *sheet = ok("show A --markdown");
    assert_true(g_str_has_prefix(sheet, "# "));
    assert_has(sheet, "\n> \\# no \\<b\\>title\n");
    misused("--markdown", "leader add Bo --markdown");
    misused("--markdown", "unit list --markdown --json");
}

TEST(csv_for_a_spreadsheet_is_guarded_and_reads_back)
{
    ok_each("init", "battle record Cannæ --date '2 August 216 BC' --won '=Hannibal' --create");
    const char *plain = ok("export battles");
    ok("export battles --spreadsheet -o excel.csv");
    assert_true(g_str_has_prefix(file_text("excel.csv"), "\357\273\277number,"));
    assert_has(file_text("excel.csv"), ",'-0216-08-02,");
    ok_each("init -f copy.db", "-f copy.db import battles excel.csv");
    assert_string_equal(ok("-f copy.db export battles"), plain);
}

int main(void)
{
    RUN_TESTS(CLI_TEST(each_thing_has_a_note_and_each_link_leads_to_one),
              CLI_TEST(a_second_run_touches_only_what_has_changed),
              CLI_TEST(an_old_note_goes_unless_the_gm_wrote_in_it),
              CLI_TEST(files_that_are_not_musters_are_left_alone),
              CLI_TEST(unsafe_and_colliding_names_get_a_note_each),
              CLI_TEST(the_players_vault_has_no_secret_and_never_mixes),
              CLI_TEST(lists_and_sheets_are_markdown_in_which_text_stays_text),
              CLI_TEST(csv_for_a_spreadsheet_is_guarded_and_reads_back));
}
