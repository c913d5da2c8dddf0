/* A commit that is cut short, a file that is replaced afterwards, and telling copies apart. */
#include "scenes.h"

#include "store/files.h"

#include <glib/gstdio.h>
#include <signal.h>

#define JOURNAL CAMPAIGN "-journal"
enum { KILLED = 128 + SIGKILL };

/* `how` is a variable of failing_disk.c and its value. */
static Run run_failing(const char *variable, const char *how, const char *line)
{
    if (!g_getenv("MUSTER_FAILING_DISK"))
        skip();
    g_setenv("LD_PRELOAD", g_getenv("MUSTER_FAILING_DISK"), TRUE);
    g_setenv(variable, how, TRUE);
    Run run = cli_start(NULL, NULL, line);
    g_unsetenv(variable);
    g_unsetenv("LD_PRELOAD");
    return cli_wait(run);
}

static void kill_as_it_commits(const char *line)
{
    assert_exit(run_failing("KILL_AT", "commit", line), KILLED, "");
    assert_true(g_file_test(JOURNAL, G_FILE_TEST_EXISTS));
}

/* As a sync client does it: the new file is renamed over the old. */
static void copy(const char *from, const char *to)
{
    g_autofree char *all = NULL;
    gsize size = 0;
    assert_done(g_file_get_contents(from, &all, &size, &fault));
    assert_done(g_file_set_contents(to, all, (gssize)size, &fault));
}

static const char *bytes_of(const char *file)
{
    path = file;
    return bytes();
}

static const char *leaders(void)
{
    return json_at(ask("leader list"), "*.name");
}

/* The copy must open unharmed, to a command that only reads, and then take a change. */
static void assert_copy_survives(const char *expected)
{
    copy("other.db", CAMPAIGN);
    assert_string_equal(leaders(), expected);
    assert_has(last.err, "has been replaced since a crash");
    assert_string_equal(bytes_of(CAMPAIGN), bytes_of("other.db"));
    assert_false(g_file_test(JOURNAL, G_FILE_TEST_EXISTS));
    assert_has(folder_state(), "campaign-crashed-");
    ok_each("doctor", "leader add Zed", "undo", "doctor");
    assert_string_equal(last.err, "");
}

TEST(a_copy_that_is_one_change_ahead_survives_the_journal)
{
    scene_pikes();
    copy(CAMPAIGN, "other.db");
    ok("leader add Dara -f other.db");
    kill_as_it_commits("leader add Cyr");
    assert_copy_survives("Aldric,Bera,Dara");
}

TEST(a_copy_in_which_the_same_command_was_typed_keeps_it)
{
    scene_pikes();
    copy(CAMPAIGN, "other.db");
    g_setenv("MUSTER_FILE", "other.db", TRUE);
    ok("leader add Cyr");
    g_unsetenv("MUSTER_FILE");
    kill_as_it_commits("leader add Cyr");
    assert_copy_survives("Aldric,Bera,Cyr");
}

TEST(a_copy_that_is_several_changes_ahead_survives_the_journal)
{
    scene_pikes();
    copy(CAMPAIGN, "other.db");
    ok_each("leader add Dara -f other.db", "leader add Edda -f other.db", "undo -f other.db",
            LINE("leader edit Dara --notes %050000d -f other.db", 1));
    kill_as_it_commits("battle record Fen --won pikes --lost Cyr --create");
    assert_copy_survives("Aldric,Bera,Dara");
}

TEST(a_copy_that_has_diverged_survives_the_journal)
{
    scene_pikes();
    copy(CAMPAIGN, "other.db");
    ok_each("leader add Dara -f other.db", "leader add Edda");
    kill_as_it_commits("leader add Cyr");
    assert_copy_survives("Aldric,Bera,Dara");
}

TEST(an_older_copy_survives_the_journal)
{
    scene_pikes();
    copy(CAMPAIGN, "other.db");
    ok("leader add Edda");
    kill_as_it_commits("leader add Cyr");
    assert_copy_survives("Aldric,Bera");
}

TEST(a_copy_survives_the_journal_of_an_undo_or_an_import)
{
    const char *lines[] = {"undo", "import battles b.csv"};
    scene_pikes();
    put_battles("b.csv", 10000);
    copy(CAMPAIGN, "start.db");
    copy(CAMPAIGN, "other.db");
    ok("leader add Dara -f other.db");
    EACH_ROW (line, lines) {
        copy("start.db", CAMPAIGN);
        kill_as_it_commits(*line);
        assert_copy_survives("Aldric,Bera,Dara");
    }
}

TEST(a_copy_is_kept_when_a_restore_was_cut_short)
{
    scene_pikes();
    ok_each("backup old.db", "leader add Edda", "backup other.db", "leader add Dara -f other.db");
    Run run = {.code = KILLED};
    for (int step = 1; run.code == KILLED; step++) {
        run = run_failing("KILL_AT", LINE("%d", step), "restore old.db");
        if (g_file_test(JOURNAL, G_FILE_TEST_EXISTS) &&
            strstr(folder_state(), CAMPAIGN "-restoring-") && step > 1) {
            copy("other.db", CAMPAIGN);
            cli_run("date");
            g_autofree char *sum = g_strdup(bytes_of("other.db"));
            g_autoptr(GDir) folder = g_dir_open(".", 0, NULL);
            gboolean kept = FALSE;
            for (const char *name = NULL; (name = g_dir_read_name(folder));)
                kept |= g_str_has_prefix(name, "campaign") && g_str_equal(bytes_of(name), sum);
            assert_true(kept);
            copy("other.db", CAMPAIGN);
        }
    }
    assert_exit(run, 0, "");
    assert_string_equal(leaders(), "Aldric,Bera");
}

TEST(a_file_that_was_not_replaced_is_rolled_back_at_every_step)
{
    scene_pikes();
    const char *before = bytes_of(CAMPAIGN);
    kill_as_it_commits("leader add Cyr");
    assert_string_not_equal(bytes_of(CAMPAIGN), before);
    assert_string_equal(leaders(), "Aldric,Bera");
    assert_string_equal(last.err, "");
    assert_string_equal(bytes_of(CAMPAIGN), before);

    int step = 1;
    for (; g_str_equal(leaders(), "Aldric,Bera"); step++) {
        assert_string_equal(last.err, "");
        ok("doctor");
        assert_exit(run_failing("KILL_AT", LINE("%d", step), "leader add Cyr"), KILLED, "");
    }
    assert_true(step > 3);
    assert_string_equal(leaders(), "Aldric,Bera,Cyr");
    assert_lacks(folder_state(), "campaign-");
    ok("doctor");
}

static void assert_file_is_named(const char *message, const char *start)
{
    const char *name = strstr(message, start);
    assert_non_null(name);
    assert_true(g_file_test(LINE("%.*s", (int)strcspn(name, "\n"), name), G_FILE_TEST_EXISTS));
}

TEST(a_commit_that_fails_says_truly_whether_it_was_saved)
{
    const char *lines[] = {"leader add Cyr", "undo", "redo", "restore old.db"};
    scene_pikes();
    ok_each("backup old.db", "leader add Edda", "leader add Fay", "undo");
    copy(CAMPAIGN, "start.db");
    const char *query = "sql 'SELECT group_concat(name) AS all_names FROM people'";
    const char *before = ok("%s", query);
    EACH_ROW (line, lines) {
        int saved = 0;
        int refusals = 0;
        for (int step = 1; step < 20; step++) {
            copy("start.db", CAMPAIGN);
            Run run = run_failing("FAIL_AT", LINE("%d", step), *line);
            gboolean changed = !g_str_equal(ok("%s", query), before);
            if (run.code)
                assert_exit(run, changed ? 3 : 1, changed ? "was saved" : "muster: ");
            if (changed)
                assert_lacks(run.err, "Nothing was changed");
            assert_int_equal(changed, run.code != 1);
            if (run.code == 3 && strstr(*line, "restore"))
                assert_file_is_named(run.err, "campaign-before-restore");
            saved += run.code == 3;
            refusals += run.code == 1;
        }
        assert_true(saved > 0 && refusals > 0);
    }
}

#define assert_relation(file, expected)                                                            \
    assert_at(ask("compare " file), "relation+only_here+only_there", expected)

TEST(two_copies_are_the_same_older_newer_or_diverged)
{
    scene_pikes();
    ok("backup other.db");
    assert_relation("other.db", "same 0 0");
    ok_each("leader add Cyr", "leader add Dara");
    assert_relation("other.db", "older 2 0");
    assert_relation("campaign.db -f other.db", "newer 0 2");
    ok("leader add Edda -f other.db");
    const char *before = folder_state();
    assert_relation("other.db", "diverged 2 1");
    refused("no campaign", "compare missing.db");
    assert_string_equal(folder_state(), before);
}

TEST(an_undo_is_a_change_like_any_other)
{
    scene_pikes();
    ok_each("backup other.db", "undo");
    assert_relation("other.db", "older 1 0");
    ok("redo");
    assert_relation("other.db", "older 2 0");
}

TEST(campaigns_that_were_started_alike_are_unrelated)
{
    ok("init");
    assert_int_equal(g_rename(CAMPAIGN, "other.db"), 0);
    ok("init");
    assert_at(ask("compare other.db"), "relation", "unrelated");
}

static void assert_copies_have_mode(int mode, int count)
{
    g_autoptr(GDir) folder = g_dir_open(".", 0, NULL);
    for (const char *name = NULL; (name = g_dir_read_name(folder)); count--) {
        GStatBuf about;
        assert_int_equal(g_stat(name, &about), 0);
        if ((int)(about.st_mode & 0777) != mode)
            fail_msg("%s has the mode %o", name, about.st_mode & 0777);
    }
    assert_int_equal(count, 0);
}

TEST(every_copy_has_the_campaigns_permissions)
{
    outside(CAMPAIGN, file_text(source_path("tests/fixtures/format6.sql")));
    assert_int_equal(g_chmod(CAMPAIGN, 0600), 0);
    ok_each("backup", "backup named.db", "leader add Zed", "restore named.db");
    /* The campaign, its two backups, and the copies that the upgrade and the restore keep. */
    assert_copies_have_mode(0600, 5);
}

int main(void)
{
    RUN_TESTS(CLI_TEST(a_copy_that_is_one_change_ahead_survives_the_journal),
              CLI_TEST(a_copy_in_which_the_same_command_was_typed_keeps_it),
              CLI_TEST(a_copy_that_is_several_changes_ahead_survives_the_journal),
              CLI_TEST(a_copy_that_has_diverged_survives_the_journal),
              CLI_TEST(an_older_copy_survives_the_journal),
              CLI_TEST(a_copy_survives_the_journal_of_an_undo_or_an_import),
              CLI_TEST(a_copy_is_kept_when_a_restore_was_cut_short),
              CLI_TEST(a_file_that_was_not_replaced_is_rolled_back_at_every_step),
              CLI_TEST(a_commit_that_fails_says_truly_whether_it_was_saved),
              CLI_TEST(two_copies_are_the_same_older_newer_or_diverged),
              CLI_TEST(an_undo_is_a_change_like_any_other),
              CLI_TEST(campaigns_that_were_started_alike_are_unrelated),
              CLI_TEST(every_copy_has_the_campaigns_permissions));
}
