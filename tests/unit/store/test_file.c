/* Opening, creating, copying and examining the file. */
#include "files.h"

#include "store/backup.h"
#include "store/doctor.h"
#include "store/import.h"
#include "store/sheets.h"

#include <sys/stat.h>
#include <unistd.h>

static void create_with_aldric(void)
{
    create("gregorian");
    add_battle("Red Ford", "1372", add_sheet("name=Aldric"), 0);
    commit("add");
}

static void add_bera(void)
{
    reopen(STORE_WRITE);
    add_sheet("name=Bera");
    commit("add");
}

static off_t file_size(void)
{
    struct stat about;
    assert_int_equal(stat(path, &about), 0);
    return about.st_size;
}

static void assert_left_alone(const char *words)
{
    const char *before = bytes();
    assert_refused(store_open(arena, path, STORE_READ, SYSTEMS, &fault), words);
    assert_refused(store_open(arena, path, STORE_WRITE, SYSTEMS, &fault), words);
    assert_refused(store_open(arena, path, STORE_CREATE, SYSTEMS, &fault), "will not overwrite");
    assert_string_equal(bytes(), before);
    assert_int_equal(scratch_count(path), 1);
}

TEST(what_is_no_sound_campaign_is_refused_untouched)
{
    path = scratch_path();
    assert_refused(store_open(arena, path, STORE_WRITE, SYSTEMS, &fault), "muster init");
    assert_int_equal(scratch_count(path), 0);
    assert_done(g_file_set_contents(path, "", -1, &fault));
    assert_left_alone("empty");
    outside(path, "CREATE TABLE other (a)");
    assert_left_alone("another program's");
    assert_done(g_file_set_contents(path, "Dear diary", -1, &fault));
    assert_left_alone("not a database");

    create_with_aldric();
    outside(path, "PRAGMA user_version = 999");
    assert_left_alone("newer muster");
    create_with_aldric();
    const off_t lengths[] = {file_size() - 1, 8192, 50};
    EACH_ROW (length, lengths) {
        assert_int_equal(truncate(path, *length), 0);
        assert_left_alone("left untouched");
    }
}

TEST(a_new_file_appears_on_commit_and_never_over_another)
{
    path = scratch_path();
    store = store_open(arena, path, STORE_CREATE, SYSTEMS, &fault);
    assert_done(store);
    assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
    assert_done(g_file_set_contents(path, "first", -1, &fault));
    assert_refused(store_commit(store, "init", &fault), "will not overwrite");
    close_store();
    assert_string_equal(file_text(path), "first");
    assert_int_equal(scratch_count(path), 1);
}

TEST(only_a_sound_commit_changes_the_file)
{
    create_with_aldric();
    const char *before = bytes();
    reopen(STORE_WRITE);
    add_sheet("name=Bera");
    reopen(STORE_READ);
    add_sheet("name=Bera");
    assert_refused(store_commit(store, "add", &fault), "read-only");
    reopen(STORE_WRITE);
    add_sheet("name=Bera");
    sheets_load(store, 99);
    assert_refused(store_commit(store, "add", &fault), "muster doctor");
    close_store();
    assert_string_equal(bytes(), before);
    assert_int_equal(scratch_count(path), 1);
}

TEST(an_attempt_is_taken_back_alone)
{
    create("gregorian");
    for (int keep = FALSE; keep <= TRUE; keep++) {
        store_attempt(store);
        add_sheet(keep ? "name=Kept" : "name=Dropped");
        store_attempt_end(store, keep);
    }
    commit("add");
    assert_string_equal(outside(path, "SELECT name FROM people"), "Kept");
}

TEST(a_stored_trigger_never_runs)
{
    create_with_aldric();
    outside(path, "CREATE TRIGGER t AFTER INSERT ON sheet BEGIN DELETE FROM participant; END");
    add_bera();
    assert_string_equal(outside(path, "SELECT count(*) FROM participant"), "1");
}

TEST(only_a_large_import_writes_before_its_commit)
{
    create("gregorian");
    off_t before = file_size();
    Battle *battle = battle_of("Long", NULL, 0, 0);
    battle->notes = arena_keep(arena, g_strnfill(60000, 'x'));
    Sheet *sheet = sheet_of("");
    sheet->notes = battle->notes;
    for (int i = 0; i < 100; i++) {
        sheet->id = 0;
        sheets_save_unlisted(store, sheet);
    }
    assert_int_equal(file_size(), before);
    bulk_begin(store);
    for (int i = 0; i < 1300; i++)
        bulk_add(store, battle, "long");
    assert_true(file_size() > before);
    close_store();
    assert_int_equal(file_size(), before);
}

TEST(a_backup_holds_what_was_committed_and_overwrites_nothing)
{
    create_with_aldric();
    const char *before = content();
    const char *copy = backup_name(arena, path);
    reopen(STORE_WRITE);
    add_sheet("name=Bera");
    assert_done(backup_copy(arena, path, copy, arena_list(arena), &fault));
    commit("add");
    assert_refused(backup_copy(arena, path, copy, arena_list(arena), &fault), "will not overwrite");
    assert_string_not_equal(backup_name(arena, path), copy);
    path = copy;
    assert_string_equal(content(), before);
}

TEST(a_restore_keeps_the_present_aside)
{
    create_with_aldric();
    const char *before = content();
    const char *copy = scratch_path();
    const char *aside = NULL;
    assert_done(backup_copy(arena, path, copy, arena_list(arena), &fault));
    add_bera();
    assert_done(backup_restore(arena, path, copy, &aside, arena_list(arena), &fault));
    assert_string_equal(content(), before);
    assert_string_equal(outside(aside, "SELECT name FROM people ORDER BY 1"), "Aldric;Bera");

    assert_done(g_file_set_contents(path, "ruined", -1, &fault));
    assert_done(backup_restore(arena, path, copy, &aside, arena_list(arena), &fault));
    assert_string_equal(content(), before);
    assert_string_equal(file_text(aside), "ruined");

    path = scratch_path();
    assert_done(backup_restore(arena, path, copy, &aside, arena_list(arena), &fault));
    assert_string_equal(content(), before);
    assert_null(aside);
}

TEST(a_faulty_backup_is_not_restored)
{
    create_with_aldric();
    const char *before = bytes();
    const char *copy = scratch_path();
    const char *aside = NULL;
    assert_refused(backup_restore(arena, path, copy, &aside, arena_list(arena), &fault),
                   "no backup");
    assert_refused(backup_restore(arena, path, path, &aside, arena_list(arena), &fault), "itself");
    assert_done(backup_copy(arena, path, copy, arena_list(arena), &fault));
    outside(copy, "DELETE FROM sheet");
    assert_refused(backup_restore(arena, path, copy, &aside, arena_list(arena), &fault),
                   "nothing was restored");
    assert_string_equal(bytes(), before);
    assert_int_equal(scratch_count(path), 1);
}

static GPtrArray *examine(void)
{
    GPtrArray *findings = arena_list(arena);
    reopen(STORE_READ);
    doctor_examine(store, findings);
    assert_done(store_sound(store, &fault));
    close_store();
    return findings;
}

TEST(doctor_mends_what_can_be_rebuilt)
{
    static const char *const edits[] = {
        "UPDATE participant SET minor = 1", "UPDATE campaign SET last_battle = 0",
        "UPDATE sheet SET key = 'x'", "UPDATE battle SET key = 'x'", "DELETE FROM name_word"};
    create_with_aldric();
    const char *before = content();
    EACH_ROW (edit, edits) {
        assert_int_equal(examine()->len, 0);
        outside(path, *edit);
        assert_int_equal(examine()->len, 1);
        reopen(STORE_WRITE);
        doctor_mend(store);
        commit("doctor --fix");
        assert_string_equal(content(), before);
    }
}

TEST(a_value_that_muster_never_wrote_points_to_doctor)
{
    static const char *const edits[] = {"pay = 'triple'", "trait = 'tall'", "cha = 500",
                                        "name = CAST(x'ff' AS TEXT)"};
    EACH_ROW (edit, edits) {
        create_with_aldric();
        outside(path,
                arena_printf(arena, "PRAGMA ignore_check_constraints = ON; UPDATE sheet SET %s",
                             *edit));
        reopen(STORE_READ);
        sheets_load(store, 1);
        assert_refused(store_sound(store, &fault), "muster doctor");
        GPtrArray *findings = arena_list(arena);
        doctor_note_failure(store, findings, NOTICE("verbatim", "Aldric"));
        assert_int_equal(findings->len, 1);
        assert_done(store_sound(store, &fault));
    }
    close_store();
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(what_is_no_sound_campaign_is_refused_untouched),
              cmocka_unit_test(a_new_file_appears_on_commit_and_never_over_another),
              cmocka_unit_test(only_a_sound_commit_changes_the_file),
              cmocka_unit_test(an_attempt_is_taken_back_alone),
              cmocka_unit_test(a_stored_trigger_never_runs),
              cmocka_unit_test(only_a_large_import_writes_before_its_commit),
              cmocka_unit_test(a_backup_holds_what_was_committed_and_overwrites_nothing),
              cmocka_unit_test(a_restore_keeps_the_present_aside),
              cmocka_unit_test(a_faulty_backup_is_not_restored),
              cmocka_unit_test(doctor_mends_what_can_be_rebuilt),
              cmocka_unit_test(a_value_that_muster_never_wrote_points_to_doctor));
}
