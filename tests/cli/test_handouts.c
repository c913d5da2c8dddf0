/* A file that muster writes never takes the place of another edition, of another campaign's notes
 * or of the GM's own words. */
#include "cli.h"

#include <glib/gstdio.h>

#define EXISTS(path) g_file_test(path, G_FILE_TEST_EXISTS)

static void append(const char *path, const char *text)
{
    put_file(path, LINE("%s%s", file_text(path), text));
}

static void replace(const char *path, const char *old, const char *new)
{
    g_autoptr(GString) text = g_string_new(file_text(path));
    assert_int_equal(g_string_replace(text, old, new, 1), 1);
    put_file(path, text->str);
}

static void scene_vault(void)
{
    ok_each("init --date 1372-01-01", "leader add Ann", "leader add Bo",
            "battle record Ford --won Ann --lost Bo", "export vault v");
}

TEST(one_edition_of_the_chronicle_never_replaces_the_other)
{
    ok_each("demo", "report --players -o h.html", "report -o gm.html");
    refused("players'", "report -o h.html");
    refused("h.html", "report -o h.html --json");
    refused("GM's", "report --players -o gm.html");
    ok_each("date advance 1", "report --players -o h.html", "report -o gm.html");
}

TEST(each_edition_has_a_name_of_its_own)
{
    ok("demo");
    assert_at(ask("report --players"), "file", "chronicle.html");
    const char *handout = file_text("chronicle.html");
    assert_at(ask("report"), "file", "chronicle-gm.html");
    ok("report");
    assert_string_equal(file_text("chronicle.html"), handout);
    refused("chronicle.html", "report -o chronicle.html");
}

TEST(no_output_replaces_a_file_that_muster_did_not_write)
{
    ok_each("demo", "backup old.db", "report --players -o h.html");
    put_file("mine.txt", "My plans\n");
    const char *files[] = {"mine.txt", "old.db", "campaign.db"};
    EACH_ROW (file, files) {
        refused(*file, "report -o %s", *file);
        refused(*file, "report --players -o %s", *file);
        refused(*file, "export units -o %s", *file);
        refused(*file, "backup %s", *file);
    }
    refused("h.html", "export units -o h.html");
    ok_each("export units -o u.csv", "export units -o u.csv");
}

TEST(a_vault_keeps_its_edition_without_its_index)
{
    ok_each("demo", "export vault v --players", "export vault gm");
    assert_int_equal(g_remove("v/Index.md") || g_remove("gm/Index.md"), 0);
    refused("players' vault", "export vault v");
    refused("players' vault", "export vault v/People");
    refused("players' vault", "export vault v/secret");
    refused("GM's vault", "export vault gm --players");
    refused("GM's vault", "export vault . --players");
    assert_at(ask("export vault v --players"), "added+changed+removed", "1 0 0");
}

TEST(another_campaign_is_refused_in_either_edition)
{
    ok_each("demo", "export vault v", "export vault p --players", "demo -f twin.db",
            "init -f new.db", "leader add Ann -f new.db");
    refused("another campaign", "export vault v -f new.db");
    refused("another campaign", "export vault v -f twin.db");
    refused("another campaign", "export vault p --players -f new.db");
    ok("backup copy.db");
    assert_at(ask("export vault v -f copy.db"), "added+changed+removed", "0 0 0");
}

TEST(a_note_follows_its_subject_and_not_a_row_number)
{
    scene_vault();
    append("v/Battles/Ford.md", "It rained.\n");
    ok_each("undo", "battle record Moor --won Bo --lost Ann", "export vault v");
    assert_has(file_text("v/Battles/Ford.md"), "It rained.");
    assert_has(file_text("v/Battles/Ford.md"), "no longer in the campaign");
    assert_lacks(file_text("v/Battles/Ford.md"), "Moor");
    assert_lacks(file_text("v/Battles/Moor.md"), "It rained.");

    ok_each("leader add Cy", "export vault v");
    append("v/People/Cy.md", "A spy.\n");
    ok_each("undo", "leader add Di", "export vault v");
    assert_has(file_text("v/People/Cy.md"), "A spy.");
    assert_lacks(file_text("v/People/Cy.md"), "Di");
}

TEST(a_copied_note_is_left_alone)
{
    scene_vault();
    const char *note = file_text("v/People/Ann.md");
    const char *copies[] = {"v/People/Ann 1.md", "v/People/A copy.md", "v/Ann.md"};
    EACH_ROW (copy, copies)
        put_file(*copy, note);
    ok_each("battle record Moor --won Ann --foe rats", "export vault v");
    assert_has(file_text("v/People/Ann.md"), "Moor");
    ok_each("undo 4", "export vault v");
    assert_false(EXISTS("v/People/Ann.md"));
    EACH_ROW (copy, copies)
        assert_string_equal(file_text(*copy), note);
}

TEST(a_moved_note_is_found_and_never_deleted)
{
    scene_vault();
    assert_int_equal(g_mkdir_with_parents("v/Mine/Villains", 0755), 0);
    assert_int_equal(g_rename("v/People/Bo.md", "v/Mine/Villains/Bo.md"), 0);
    ok("battle record Moor --won Bo --foe rats");
    assert_at(ask("export vault v"), "added+removed", "1 0");
    assert_false(EXISTS("v/People/Bo.md"));
    assert_has(file_text("v/Mine/Villains/Bo.md"), "Moor");
    ok_each("undo 3", "export vault v");
    assert_has(file_text("v/Mine/Villains/Bo.md"), "no longer in the campaign");
}

TEST(an_edit_anywhere_in_a_note_is_kept)
{
    scene_vault();
    replace("v/People/Ann.md", "# Ann\n", "# Ann\n\nShe limps.\n");
    replace("v/People/Ann.md", "---\n", "---\nmood: grim\n");
    replace("v/People/Ann.md", "\"person\"", "asleep");
    replace("v/Battles/Ford.md", "# Ford\n", "# Ford\n\nIt rained.\n");
    replace("v/People/Bo.md", "---\n", "---\nmood: sour\n");
    ok_each("undo 2", "export vault v");
    const char *words[] = {"She limps.", "mood: grim", "asleep"};
    EACH_ROW (word, words)
        assert_has(file_text("v/People/Ann.md"), *word);
    assert_has(file_text("v/Battles/Ford.md"), "It rained.");
    assert_has(file_text("v/People/Bo.md"), "mood: sour");
    assert_at(ask("export vault v"), "added+changed+removed", "0 0 0");
}

TEST(only_the_gms_properties_carry_the_sheet)
{
    ok_each("init --date 1372-01-01", "leader add Ann --faction Crown",
            "henchman add Wat --liege Ann --level 3 --wage 12 --base 11 --field eyes=grey",
            "battle record Ford --won Wat --foe rats", "rules set players Crown", "export vault v",
            "export vault p --players");
    const char *properties[] = {"\nlevel: 3\n", "\nwage: 12\n", "\nmorale: ", "\neyes: \"grey\"\n"};
    EACH_ROW (property, properties) {
        assert_has(file_text("v/People/Wat.md"), *property);
        assert_lacks(file_text("p/People/Wat.md"), *property);
    }
}

TEST(a_link_is_never_ambiguous_and_a_hash_stays_text)
{
    ok_each("init", "leader add Ashmere", "leader add 'Guard #2'",
            "battle record Ford --won Ashmere --lost 'Guard #2' --place Ashmere --notes '#plot'",
            "export vault v");
    assert_int_equal(g_mkdir("v/Lore", 0755), 0);
    put_file("v/Lore/Ashmere.md", "An old name.\n");
    ok("export vault v");
    const char *note = file_text("v/Battles/Ford.md");
    assert_has(note, "[[People/Ashmere|Ashmere]]");
    assert_lacks(note, "[[Ashmere]]");
    assert_has(note, "\\#plot");
    assert_false(g_regex_match_simple("\\[\\[[^]|]*#", note, 0, 0));
}

TEST(text_in_double_quotes_is_refused_by_sql)
{
    ok("demo");
    refused("single quotes", "sql 'SELECT count(*) FROM results WHERE result = \"win\"'");
    refused("nmae", "sql 'SELECT \"nmae\" FROM people'");
    assert_at(ask("sql 'SELECT \"name\" FROM people ORDER BY 1'"), "0.name", "Aldric");
}

TEST(paying_a_lieges_followers_says_whom_it_left_out)
{
    ok_each("init --date 1372-01-01", "leader add Ann", "henchman add Wat --liege Ann --wage 5",
            "unit add Pikes --size 10 --leader Wat --wage 1", "date advance 1m");
    const char *said = ok("pay --liege Ann");
    assert_has(LINE("%s%s", said, last.err), "Pikes");
    assert_at(ask("payroll"), "name=Pikes.owed", "10");
}

int main(void)
{
    RUN_TESTS(CLI_TEST(one_edition_of_the_chronicle_never_replaces_the_other),
              CLI_TEST(each_edition_has_a_name_of_its_own),
              CLI_TEST(no_output_replaces_a_file_that_muster_did_not_write),
              CLI_TEST(a_vault_keeps_its_edition_without_its_index),
              CLI_TEST(another_campaign_is_refused_in_either_edition),
              CLI_TEST(a_note_follows_its_subject_and_not_a_row_number),
              CLI_TEST(a_copied_note_is_left_alone),
              CLI_TEST(a_moved_note_is_found_and_never_deleted),
              CLI_TEST(an_edit_anywhere_in_a_note_is_kept),
              CLI_TEST(only_the_gms_properties_carry_the_sheet),
              CLI_TEST(a_link_is_never_ambiguous_and_a_hash_stays_text),
              CLI_TEST(text_in_double_quotes_is_refused_by_sql),
              CLI_TEST(paying_a_lieges_followers_says_whom_it_left_out));
}
