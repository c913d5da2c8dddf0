/* A campaign in every earlier format opens, and answers the same. */
#include "scenes.h"

#include "store/files.h"
#include "store/internal/connection.h"

/* The formats that brought these. */
enum { WITH_LOG = 2, WITH_FIGHTS, WITH_WAGES };

static const char *fixture(int format, const char *name)
{
    outside(name, file_text(source_path(LINE("tests/fixtures/format%d.sql", format))));
    return name;
}

/* The one backup in this folder that an upgrade from `format` made, or NULL. */
static const char *backup_of(int format)
{
    const char *found = NULL;
    g_autoptr(GDir) folder = g_dir_open(".", 0, NULL);
    for (const char *name = NULL; (name = g_dir_read_name(folder));) {
        if (!g_str_has_prefix(name, LINE("%d-format%d-", format, format)))
            continue;
        assert_null(found);
        found = arena_text(arena, name);
    }
    return found;
}

static void assert_answers(int format)
{
    assert_at(ask("history --until 1372-03-01"), "*.name+date",
              "Mill Race 1372-03-01,Cellar 1372-03-01,Crow Hill 1372-03-01,"
              "Red Ford 1372-Midwinter-01,Cannae -216");
    assert_at(ask("standings"), "*.name+wins+losses+fortune",
              "Aldric 3 2 lucky,Wat 1 1 null,Ærø 1 1 unlucky");
    assert_at(ask("leader show æ"), "cha+notes", "18 O'Brien's heir");
    assert_at(ask("party list"), "0.members", "[\"Aldric\",\"Wat\"]");
    assert_at(ask("checks pikes"), "0.die+total+condition", "10 10 eager");
    assert_at(ask("henchman show Wat"), "level+service+loyalty+quitting", "4 2 -1 true");
    if (format < WITH_FIGHTS) {
        assert_at(ask("morale pikes"), "total", "10");
        return;
    }
    assert_at(ask("field"), "round", "2");
    assert_at(ask("field"), "forces.*.name+dead+wounded+due", "orcs 7 0 false,Red Pikes 0 10 true");
    /* Defending +12, outflanked -2, a quarter down -10; the house rule takes 2 more. */
    assert_at(ask("check -r 5"), "checks.*.total", format < WITH_WAGES ? "0" : "-2");
    assert_at(ask("rally orcs -r 12,10"), "forces.0.state", "fighting");
    if (format < WITH_WAGES)
        return;
    assert_at(ask("payroll"), "*.name+owed+neglect_due", "Red Pikes 40 false,Wat 5 true");
    assert_at(ask("morale Wat"), "morale_number", "15");
}

TEST(every_format_migrates_leaves_a_backup_and_answers_the_same)
{
    for (int format = 1; format < latest_version(); format++) {
        const char *file = path = fixture(format, LINE("%d.db", format));
        const char *before = content();
        g_setenv("MUSTER_FILE", file, TRUE);
        ok("date");
        assert_string_equal(outside(file, "PRAGMA user_version"), LINE("%d", latest_version()));
        path = backup_of(format);

        assert_non_null(path);
        assert_has(last.err, path);
        assert_string_equal(outside(path, "PRAGMA user_version"), LINE("%d", format));
        assert_string_equal(content(), before);
        refused("nothing", "undo");
        if (format >= WITH_LOG)
            assert_has(ok("log --all"), "flogged");
        assert_answers(format);
        ok_each("leader add Cyr", "undo", "doctor");
    }
}

TEST(a_migration_that_fails_halfway_leaves_the_old_file_whole)
{
    outside(fixture(1, CAMPAIGN), "CREATE TABLE setting (in_the_way)");
    refused("upgrade", "status");
    outside(CAMPAIGN, "DROP TABLE setting");
    assert_answers(1);
}

TEST(a_backup_in_an_old_format_can_be_restored)
{
    ok("init");
    ok("restore %s", fixture(1, "old.db"));
    assert_answers(1);
    assert_string_equal(outside("old.db", "PRAGMA user_version"), "1");
}

int main(void)
{
    RUN_TESTS(CLI_TEST(every_format_migrates_leaves_a_backup_and_answers_the_same),
              CLI_TEST(a_migration_that_fails_halfway_leaves_the_old_file_whole),
              CLI_TEST(a_backup_in_an_old_format_can_be_restored));
}
