/* Undo, backups, and files that are foreign or damaged. */
#include "scenes.h"

#include "store/files.h"

#include <glib/gstdio.h>
#include <unistd.h>

TEST(undo_names_its_step_and_redo_keeps_the_dice)
{
    scene_pikes();
    const char *die = json_at(ask("check pikes"), "checks.0.die");
    ok_each("morale pikes", "leader add Cyr");
    refused("already", "leader add Cyr");
    assert_has(ok("undo 2"), "check pikes");
    assert_at(ask("checks"), "#", "0");
    ok("redo");
    assert_at(ask("checks"), "*.die", die);
    ok("leader add Dag");
    refused("nothing", "redo");
    refused("only", "undo 99");
    assert_has(ok("log"), "leader add Cyr");
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(json_at(ask("log"), "0.time"), NULL);
    assert_in_range(g_get_real_time() / G_USEC_PER_SEC - g_date_time_to_unix(time), 0, 3600);
}

TEST(a_thousand_steps_can_be_undone)
{
    ok_each("init", "unit add Levy --size 1");
    for (int i = 0; i < 1001; i++)
        ok("unit edit Levy --size +1");
    ok("undo 1000");
    assert_at(ask("unit show Levy"), "size", "2");
    assert_has(ok("log --all"), "unit add Levy");
}

TEST(undo_refuses_a_step_that_no_longer_fits)
{
    const char *rows[][2] = {
        {"unit edit pikes --size 50", "UPDATE sheet SET size = 51 WHERE size = 50"},
        {"leader add Cyr", "UPDATE sheet SET leader = (SELECT max(id) FROM sheet) WHERE size"},
        {"import battles b.csv", "UPDATE participant SET result = 'draw' WHERE battle = 4"}};
    scene_pikes();
    put_battles("b.csv", 2);
    EACH_ROW (row, rows) {
        ok_each((*row)[0], "date advance 1");
        outside(CAMPAIGN, (*row)[1]);
        refused("outside", "undo 2");
    }
}

TEST(restore_keeps_the_present_campaign_aside)
{
    scene_pikes();
    const char *copy = json_at(ask("backup"), "file");
    assert_string_not_equal(json_at(ask("backup"), "file"), copy);
    refused("overwrite", "backup %s", copy);
    refused("overwrite", "backup campaign.db");
    refused("itself", "restore campaign.db");
    refused("missing.db", "restore missing.db");
    ok("leader add Cyr");
    const char *aside = json_at(ask("restore %s", copy), "kept");
    assert_at(ask("leader list"), "*.name", "Aldric,Bera");
    assert_at(ask("leader list -f %s", aside), "*.name", "Aldric,Bera,Cyr");
    put_file(CAMPAIGN, "ruined");
    assert_string_equal(file_text(json_at(ask("restore %s", copy), "kept")), "ruined");
    assert_at(ask("morale pikes"), "total", "10");
}

TEST(foreign_files_are_refused_and_untouched)
{
    const char *files[][2] = {{"text.db", "not a"},    {"empty.db", "empty"},
                              {"other.db", "another"}, {"half.db", "restore"},
                              {"short.db", "restore"}, {"newer.db", "newer"}};
    const char *lines[] = {"status", "leader add Cyr", "undo", "doctor", "backup"};
    scene_pikes();
    put_file("text.db", "Dear diary\n");
    put_file("empty.db", "");
    outside("other.db", "PRAGMA journal_mode = WAL; CREATE TABLE songs (title)");
    ok_each("backup half.db", "backup short.db", "backup newer.db");
    GStatBuf about;
    assert_int_equal(g_stat(CAMPAIGN, &about) || truncate("half.db", 8192) ||
                         truncate("short.db", about.st_size - 1),
                     0);
    outside("newer.db", "PRAGMA user_version = 999");
    EACH_ROW (file, files) {
        EACH_ROW (line, lines)
            refused(line == lines ? (*file)[1] : (*file)[0], "%s -f %s", *line, (*file)[0]);
        refused((*file)[0], "restore %s", (*file)[0]);
        refused("overwrite", "init -f %s", (*file)[0]);
        refused("overwrite", "demo -f %s", (*file)[0]);
    }
}

TEST(damage_by_hand_points_to_doctor)
{
    const char *rows[][2] = {
        {"UPDATE sheet SET formation = 'wedge'", "morale pikes"},
        {"UPDATE sheet SET trait = 'tall'", "leader list"},
        {"UPDATE sheet SET leader = 99 WHERE size", "check pikes"},
        {"UPDATE entry SET liege = who", "morale Wat"},
        {"INSERT INTO entry (who, date, position, kind, origin, liege, value, captured, "
         "wounded, secret, strength) VALUES (1, 0, 0, 'hired', 'add', 4, 1, 0, 0, 0, 0)",
         "henchman list"},
        {"UPDATE entry SET kind = 'knighted'", "henchman show Wat"},
        {"UPDATE participant SET result = 'rout'", "history"},
        {"UPDATE battle SET date = date + 500", "battle show 1"},
        {"INSERT INTO setting VALUES ('draws', 'maybe')", "status"},
        {"DELETE FROM calendar_part", "date advance 1m"},
        {"DROP TABLE wage_terms", "payroll"}};
    scene_wat();
    EACH_ROW (row, rows) {
        const char *file = LINE("%d.db", (int)(row - rows));
        ok("backup %s", file);
        outside(file, LINE("PRAGMA ignore_check_constraints = ON; %s", (*row)[0]));
        refused("muster doctor", "%s -f %s", (*row)[1], file);
        assert_has(assert_exit(cli_run("doctor -f %s", file), 1, ""), "muster ");
    }
}

TEST(doctor_mends_what_can_be_worked_out_again)
{
    scene_pikes();
    outside(CAMPAIGN, "UPDATE battle SET minor = 1 WHERE id = 3;"
                      "UPDATE sheet SET name = 'Berta' WHERE name = 'Bera'");
    const char *findings = assert_exit(cli_run("doctor"), 1, "");
    assert_has(findings, "Mill Race");
    assert_has(findings, "Berta");
    ok_each("doctor --fix", "doctor", "leader show berta");
    assert_at(ask("leader show Aldric"), "fortune", "null");
}

int main(void)
{
    RUN_TESTS(CLI_TEST(undo_names_its_step_and_redo_keeps_the_dice),
              CLI_TEST(a_thousand_steps_can_be_undone),
              CLI_TEST(undo_refuses_a_step_that_no_longer_fits),
              CLI_TEST(restore_keeps_the_present_campaign_aside),
              CLI_TEST(foreign_files_are_refused_and_untouched),
              CLI_TEST(damage_by_hand_points_to_doctor),
              CLI_TEST(doctor_mends_what_can_be_worked_out_again));
}
