/* Kills, full disks, permissions, broken streams and other writers. */
#include "scenes.h"

#include "store/files.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sqlite3.h>
#include <sys/resource.h>
#include <unistd.h>

enum { WRITERS = 8 };

static Run run_with(GSpawnChildSetupFunc prepare, const void *data, const char *line)
{
    return cli_wait(cli_start(prepare, data, line));
}

/* Kills `line` at moments spread over the time that it takes. `query` must then count `none`, or
 * `all`; and `all` if the command had got to its end. */
static void kill_often(const char *line, int times, const char *query, const char *none,
                       const char *all)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    gint64 start = g_get_monotonic_time();
    ok("%s", line);
    double takes = (double)(g_get_monotonic_time() - start);
    ok("undo");
    for (int i = 0; i < times; i++) {
        Run run = cli_start(NULL, NULL, line);
        g_usleep((gulong)(takes * (i + g_rand_double(random)) / times));
        kill(run.pid, SIGKILL);
        gboolean ended = cli_wait(run).code == 0;
        const char *found = json_at(ask("sql \"%s\"", query), "0.n");
        if (ended || !g_str_equal(found, none)) {
            assert_string_equal(found, all);
            ok("undo");
        }
    }
    ok("doctor");
}

TEST(a_killed_import_is_all_or_nothing)
{
    scene_pikes();
    put_battles("b.csv", 10000);
    kill_often("import battles b.csv", 16,
               "SELECT (SELECT count(*) FROM results) || ' ' || count(*) n FROM people", "3 2",
               "20003 52");
}

TEST(a_killed_small_write_is_all_or_nothing)
{
    scene_pikes();
    kill_often("battle record Fen --won 'Red Pikes' --lost Cyr --create", 80,
               "SELECT (SELECT count(*) FROM results) || ' ' || count(*) n FROM people", "3 2",
               "6 3");
}

static void limit_files(void *bytes)
{
    rlim_t most = GPOINTER_TO_UINT(bytes);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){most, most});
}

TEST(a_full_disk_leaves_nothing_half_done)
{
    const char *lines[] = {"leader add Cyr", "undo",           "backup",
                           "init -f new.db", "restore old.db", "export battles -o kept.csv"};
    scene_pikes();
    put_battles("b.csv", 5000);
    put_file("kept.csv", "kept");
    ok("backup old.db");
    GStatBuf about;
    assert_int_equal(g_stat(CAMPAIGN, &about), 0);
    path = CAMPAIGN;
    const char *before = content();
    assert_exit(run_with(limit_files, GUINT_TO_POINTER(about.st_size), "import battles b.csv"), 1,
                "disk");
    assert_at(ask("history"), "#", "3");
    assert_string_equal(content(), before);

    ok("import battles b.csv");
    before = folder_state();
    EACH_ROW (line, lines) {
        assert_exit(run_with(limit_files, GUINT_TO_POINTER(2048), *line), 1, "muster: ");
        assert_lacks(last.err, "damaged");
        ok("date");
        assert_string_equal(folder_state(), before);
    }
}

TEST(what_is_read_only_can_be_read_and_no_more)
{
    const int modes[][2] = {{0444, 0777}, {0666, 0555}, {0444, 0555}};
    scene_pikes();
    const char *before = folder_state();
    EACH_ROW (mode, modes) {
        assert_int_equal(g_chmod(CAMPAIGN, (*mode)[0]) || g_chmod(".", (*mode)[1]), 0);
        assert_has(assert_exit(as_user("morale pikes"), 0, ""), "Mill Race");
        assert_exit(as_user("doctor"), 0, "");
        assert_exit(as_user("leader add Cyr"), 1, "read-only");
        assert_string_equal(last.out, "");
        assert_exit(as_user("undo"), 1, "read-only");
        assert_string_equal(folder_state(), before);
    }
    assert_exit(as_user("backup"), 1, "cannot write");
    assert_int_equal(g_chmod(CAMPAIGN, 0), 0);
    assert_exit(as_user("date"), 1, "cannot read");
}

static void close_stdout(G_GNUC_UNUSED void *data)
{
    close(STDOUT_FILENO);
}

static void fill_stdout(G_GNUC_UNUSED void *data)
{
    dup2(open("/dev/full", O_WRONLY), STDOUT_FILENO);
}

static void break_stdout(G_GNUC_UNUSED void *data)
{
    int ends[2];
    if (pipe(ends) == 0 && close(ends[0]) == 0)
        dup2(ends[1], STDOUT_FILENO);
}

TEST(a_change_that_cannot_be_printed_is_saved_and_exits_with_3)
{
    const GSpawnChildSetupFunc faults[] = {close_stdout, fill_stdout, break_stdout};
    scene_pikes();
    EACH_ROW (prepare, faults) {
        assert_exit(run_with(*prepare, NULL, "unit edit pikes --size +1"), 3, "saved");
        assert_exit(run_with(*prepare, NULL, LINE("backup %d.db", (int)(prepare - faults))), 3,
                    "saved");
        assert_exit(run_with(*prepare, NULL, "history --json"), 1,
                    *prepare == break_stdout ? "" : "stdout");
    }
    assert_at(ask("unit show pikes"), "size", "43");
    ok("doctor");
}

TEST(eight_writers_all_land_while_backups_are_made)
{
    scene_pikes();
    for (int round = 0; round < 4; round++) {
        Run runs[WRITERS];
        for (int i = 0; i < WRITERS; i++)
            runs[i] = cli_start(NULL, NULL, "unit edit pikes --size +1");
        ok("backup %d.db", round);
        EACH_ROW (run, runs)
            assert_exit(cli_wait(*run), 0, "");
        ok("doctor -f %d.db", round);
    }
    assert_at(ask("unit show pikes"), "size", "72");
    ok("undo 32");
    assert_at(ask("unit show pikes"), "size", "40");
}

TEST(a_file_locked_for_too_long_says_so)
{
    scene_pikes();
    sqlite3 *db = NULL;
    assert_int_equal(sqlite3_open(CAMPAIGN, &db), SQLITE_OK);
    assert_int_equal(sqlite3_exec(db, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
    Run writer = cli_start(NULL, NULL, "leader add Cyr");
    ok("morale pikes");
    assert_exit(cli_wait(writer), 1, "locked");
    sqlite3_close(db);
    ok("leader add Cyr");
}

int main(void)
{
    RUN_TESTS(CLI_TEST(a_killed_import_is_all_or_nothing),
              CLI_TEST(a_killed_small_write_is_all_or_nothing),
              CLI_TEST(a_full_disk_leaves_nothing_half_done),
              CLI_TEST(what_is_read_only_can_be_read_and_no_more),
              CLI_TEST(a_change_that_cannot_be_printed_is_saved_and_exits_with_3),
              CLI_TEST(eight_writers_all_land_while_backups_are_made),
              CLI_TEST(a_file_locked_for_too_long_says_so));
}
