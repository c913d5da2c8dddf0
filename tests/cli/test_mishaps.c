/* What crashes, links and other programs do to the file. */
#include "scenes.h"

#include "base/file.h"
#include "store/files.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sqlite3.h>
#include <sys/wait.h>
#include <unistd.h>

/* Runs SQL in a process that dies without closing the file. */
static void die_after(const char *file, const char *sql)
{
    pid_t child = fork();
    if (child == 0) {
        sqlite3 *db = NULL;
        _exit(sqlite3_open(file, &db) || sqlite3_exec(db, sql, NULL, NULL, NULL));
    }
    int status = 0;
    assert_true(waitpid(child, &status, 0) == child && status == 0);
}

/* Leaves `file` half changed, with the journal that takes it back. */
static void crash(const char *file)
{
    die_after(file, "PRAGMA cache_size = 1; BEGIN; DELETE FROM participant; UPDATE battle SET "
                    "notes = hex(zeroblob(300000))");
    assert_true(path_size(LINE("%s-journal", file)) > 0);
}

/* The one file of this folder whose name fits `pattern`. */
static char *file_like(const char *pattern)
{
    char *found = NULL;
    g_autoptr(GDir) folder = g_dir_open(".", 0, NULL);
    for (const char *name = NULL; (name = g_dir_read_name(folder));) {
        if (g_pattern_match_simple(pattern, name)) {
            assert_null(found);
            found = arena_text(arena, name);
        }
    }
    assert_non_null(found);
    return found;
}

static void assert_whole(const char *file)
{
    ok("doctor -f %s", file);
    assert_at(ask("standings -f %s", file), "*.name+wins", "Aldric 3");
}

TEST(a_new_file_neither_takes_nor_uses_up_a_crashed_ones_journal)
{
    static const char *const creators[] = {"restore good.db", "init", "demo",
                                           "backup campaign.db -f good.db"};
    scene_pikes();
    ok("backup good.db");
    EACH_ROW (creator, creators) {
        crash(CAMPAIGN);
        assert_true(file_move(CAMPAIGN, "moved.db"));
        ok("%s", *creator);
        char *kept = file_like("campaign-crashed-*.db-journal");
        *strrchr(kept, '-') = '\0';
        assert_has(last.err, kept);
        ok("doctor");

        assert_true(file_move("moved.db", kept));
        assert_whole(kept);
        assert_true(file_move(kept, CAMPAIGN));
    }
}

TEST(a_new_file_sets_aside_a_leftover_log_too)
{
    scene_pikes();
    die_after(CAMPAIGN, "PRAGMA journal_mode = WAL; UPDATE sheet SET cha = 3 WHERE name = 'Bera'");
    assert_true(file_move(CAMPAIGN, "moved.db"));
    ok("init");
    assert_at(ask("leader list"), "#", "0");
    char *kept = file_like("campaign-crashed-*.db-wal");
    *strrchr(kept, '-') = '\0';
    assert_true(file_move("moved.db", kept));
    assert_at(ask("leader show Bera -f %s", kept), "cha", "3");
}

static void scene_linked(void)
{
    scene_pikes();
    ok("backup good.db");
    assert_true(file_move(CAMPAIGN, "real.db") && symlink("real.db", CAMPAIGN) == 0);
}

TEST(completion_leaves_the_journal_of_a_links_target_alone)
{
    scene_linked();
    crash("real.db");
    const char *before = folder_state();
    assert_lacks(ok("complete -- 1 pi morale pi"), "Pikes");
    assert_string_equal(folder_state(), before);
    assert_whole(CAMPAIGN);
}

TEST(restore_mends_a_links_target_and_keeps_the_link)
{
    scene_linked();
    put_file("real.db", "scribbled over");
    assert_string_equal(file_text(json_at(ask("restore good.db"), "kept")), "scribbled over");
    assert_whole("real.db");

    crash("real.db");
    assert_true(file_move("real.db", "moved.db"));
    ok("restore good.db");
    assert_true(g_file_test(CAMPAIGN, G_FILE_TEST_IS_SYMLINK));
    assert_whole("real.db");
}

TEST(a_refused_restore_leaves_no_file)
{
    scene_pikes();
    ok("backup good.db");
    assert_int_equal(g_chmod(CAMPAIGN, 0444) || g_chmod(".", 0777), 0);
    const char *before = folder_state();
    assert_exit(as_user("restore good.db"), 1, "read-only");
    assert_string_equal(folder_state(), before);
}

static const char *journal_mode(const char *file)
{
    return outside(file, "PRAGMA journal_mode");
}

TEST(wal_mode_is_found_undone_and_never_copied)
{
    scene_pikes();
    outside(CAMPAIGN, "PRAGMA journal_mode = WAL");
    assert_exit(cli_run("doctor"), 1, "1 problem");
    assert_has(last.out, "WAL");
    assert_has(ok("export battles"), "Red Ford");
    ok("backup copy.db");
    assert_string_equal(journal_mode("copy.db"), "delete");

    static const char *const menders[] = {"doctor --fix", "status", "leader add Cyr",
                                          "restore copy.db"};
    EACH_ROW (mender, menders) {
        outside(CAMPAIGN, "PRAGMA journal_mode = WAL");
        outside("copy.db", "PRAGMA journal_mode = WAL");
        ok("%s", *mender);
        assert_string_equal(journal_mode(CAMPAIGN), "delete");
        assert_whole(CAMPAIGN);
    }
}

TEST(an_added_column_stops_no_write_and_doctor_names_it)
{
    scene_wat();
    const GPtrArray *tables = text_split(
        arena, outside(CAMPAIGN, "SELECT name FROM sqlite_schema WHERE type = 'table'"), ";");
    FOR_EACH (const char, table, tables)
        outside(CAMPAIGN, LINE("ALTER TABLE %s ADD COLUMN mine TEXT", table));
    ok_each("unit edit pikes --wage 1", "party set All Wat pikes", "rules set dice table",
            "fight Fen --attacker '9 orcs' --defender All", "hit pikes 20 -r 9", "end --draw",
            "henchman level Wat", "undo 2");
    assert_exit(cli_run("doctor"), 1, "problems");
    assert_has(last.out, "sheet.mine");
}

TEST(doctor_finds_what_is_missing_and_rebuilds_an_index_or_view)
{
    scene_pikes();
    outside(CAMPAIGN,
            "DROP INDEX participant_by_who; DROP VIEW people; CREATE TABLE mine (a UNIQUE)");
    assert_exit(cli_run("doctor"), 1, "2 problems");
    ok_each("doctor --fix", "doctor", "sql 'SELECT name FROM people'");
    outside(CAMPAIGN, "CREATE UNIQUE INDEX one_each ON sheet (cha); DROP TABLE party_member");
    assert_exit(cli_run("doctor"), 1, "problems");
    assert_has(last.out, "one_each");
    assert_has(last.out, "the table party_member is missing");
}

/* U+A7CB is the capital of U+0264 from Unicode 16 on. */
TEST(keys_written_under_another_glib_are_mended)
{
    ok_each("init", "leader add \uA7CBa", "leader add Twin");
    outside(CAMPAIGN, "UPDATE sheet SET key = '\u0264a' WHERE id = 1; UPDATE sheet SET name = "
                      "'\uA7CBa', key = '\uA7CBa' WHERE id = 2");
    assert_exit(cli_run("doctor"), 1, "problems");
    ok_each("doctor --fix");
    assert_has(last.err, "is now \uA7CBa 2");
    ok_each("doctor", "leader add \u0264a");
    assert_at(ask("leader list"), "*.name", "\u0264a,\uA7CBa,\uA7CBa 2");
}

TEST(an_old_file_that_is_read_only_can_still_be_read)
{
    outside(CAMPAIGN, file_text(source_path("tests/fixtures/format5.sql")));
    put_battles("b.csv", 3);
    assert_int_equal(g_chmod(CAMPAIGN, 0444) || g_chmod(".", 0777), 0);
    const char *before = folder_state();
    assert_has(assert_exit(as_user("history"), 0, ""), "Mill Race");
    assert_has(assert_exit(as_user("import battles b.csv --dry-run"), 0, ""), "Added 3 battles");
    assert_exit(as_user("leader add Cyr"), 1, "read-only");
    assert_string_equal(folder_state(), before);
}

static void print_to(void *descriptor)
{
    dup2(*(int *)descriptor, STDOUT_FILENO);
}

/* The pipe is read only as far as its first byte until the writer is done. */
TEST(a_slow_reader_holds_up_no_writer)
{
    static const struct {
        const char *line;
        int lines;
    } readers[] = {{"history --all --csv", 30001},
                   {"history --limit 3000 --csv", 3001},
                   {"export battles", 60001},
                   {"export battles -o /dev/stdout", 60001},
                   {"sql 'SELECT * FROM results' --csv", 60001}};
    ok("init");
    put_battles("b.csv", 30000);
    ok("import battles b.csv");
    EACH_ROW (reader, readers) {
        int ends[2];
        assert_int_equal(pipe(ends), 0);
        Run reading = cli_start(print_to, &ends[1], reader->line);
        close(ends[1]);
        char block[4096];
        assert_int_equal(read(ends[0], block, 1), 1);
        ok_each("battle record Late --won 'General 1'", "undo");

        int lines = 0;
        for (ssize_t size = 0; (size = read(ends[0], block, sizeof block)) > 0;)
            while (size > 0)
                lines += block[--size] == '\n';
        close(ends[0]);
        assert_int_equal(cli_wait(reading).code, 0);
        assert_int_equal(lines, reader->lines);
    }
}

int main(void)
{
    RUN_TESTS(CLI_TEST(a_new_file_neither_takes_nor_uses_up_a_crashed_ones_journal),
              CLI_TEST(a_new_file_sets_aside_a_leftover_log_too),
              CLI_TEST(completion_leaves_the_journal_of_a_links_target_alone),
              CLI_TEST(restore_mends_a_links_target_and_keeps_the_link),
              CLI_TEST(a_refused_restore_leaves_no_file),
              CLI_TEST(wal_mode_is_found_undone_and_never_copied),
              CLI_TEST(an_added_column_stops_no_write_and_doctor_names_it),
              CLI_TEST(doctor_finds_what_is_missing_and_rebuilds_an_index_or_view),
              CLI_TEST(keys_written_under_another_glib_are_mended),
              CLI_TEST(an_old_file_that_is_read_only_can_still_be_read),
              CLI_TEST(a_slow_reader_holds_up_no_writer));
}
