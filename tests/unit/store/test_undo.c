#include "files.h"

#include "store/battles.h"
#include "store/import.h"
#include "store/ledgers.h"
#include "store/names.h"
#include "store/sheets.h"
#include "store/undo.h"
#include "store/world.h"

/* Returns the command that was undone or redone; NULL if that was refused. */
static const char *step(gboolean redo)
{
    reopen(STORE_REWIND);
    const LogLine *line = undo_step(store, redo, &fault);
    if (line)
        commit(redo ? "redo" : "undo");
    close_store();
    return line ? line->command : NULL;
}

static int available(gboolean redo)
{
    reopen(STORE_READ);
    int count = undo_available(store, redo);
    close_store();
    return count;
}

static void add_leader(const char *name)
{
    reopen(STORE_WRITE);
    add_sheet(arena_printf(arena, "name=%s", name));
    commit(name);
}

TEST(a_new_change_ends_the_redo_line)
{
    create("gregorian");
    add_leader("Aldric");
    add_leader("Bera");
    assert_string_equal(step(FALSE), "Bera");
    assert_string_equal(step(FALSE), "Aldric");
    assert_string_equal(step(TRUE), "Aldric");
    reopen(STORE_WRITE);
    commit("changes nothing");
    assert_int_equal(available(TRUE), 1);
    add_leader("Wat");
    assert_int_equal(available(TRUE), 0);
    assert_int_equal(available(FALSE), 2);

    reopen(STORE_READ);
    const GPtrArray *lines = undo_log(store, 99);
    GPtrArray *texts = arena_list(arena);
    FOR_EACH (const LogLine, line, lines)
        g_ptr_array_add(texts, arena_printf(arena, line->undone ? "(%s)" : "%s", line->command));
    close_store();
    assert_string_equal(text_join(arena, texts, 0), "Wat, redo, undo, undo, (Bera), Aldric, init");
}

TEST(a_thousand_steps_are_kept)
{
    create("gregorian");
    close_store();
    outside(path, "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 1001) "
                  "INSERT INTO log (id, time, command, undone) SELECT i, 0, 'old', 0 FROM n;"
                  "INSERT INTO step SELECT id, 0, 0, 0, 0, x'' FROM log WHERE id > 1");
    add_leader("Aldric");
    assert_string_equal(
        outside(path, "SELECT count(*), min(id) FROM step; SELECT count(*) FROM log"),
        "1000|3;1002");
}

TEST(a_step_that_no_longer_fits_changes_nothing)
{
    static const char *const edits[] = {
        "UPDATE sheet SET cha = 18",
        "DELETE FROM name_word",
        "INSERT INTO party_member VALUES (1, 1, 1, 0)",
        "DROP TABLE name_word",
        "UPDATE step SET changeset = substr(changeset, 1, length(changeset) - 3)",
    };
    EACH_ROW (edit, edits) {
        create("gregorian");
        add_leader("Aldric");
        outside(path, *edit);
        const char *before = bytes();
        assert_refused(step(FALSE), "no longer fits");
        assert_string_equal(bytes(), before);
    }
}

static void import_battles(int count)
{
    reopen(STORE_WRITE);
    Id napoleon = add_sheet("name=Napoleon");
    world_save_today(store, date_of("2001-01-01"));
    bulk_begin(store);
    for (int i = 0; i < count; i++)
        bulk_add(store, battle_of("Lodi", "1796", napoleon, 1), "lodi");
    bulk_end(store);
    commit("import");
}

TEST(an_import_is_one_step_and_is_not_redone)
{
    create("gregorian");
    add_battle("Ford", NULL, add_sheet("name=Aldric"), 0);
    commit("add");
    const char *before = content();
    import_battles(5);
    assert_string_equal(outside(path, "SELECT count(*), max(number) FROM battles"), "6|6");
    assert_string_equal(step(FALSE), "import");
    assert_string_equal(content(), before);
    assert_refused(step(TRUE), "cannot be redone");

    import_battles(5);
    outside(path, "UPDATE participant SET result = 'draw' WHERE battle = 4");
    assert_refused(step(FALSE), "no longer fits");
}

TEST(a_large_import_leaves_the_indexes_whole)
{
    static const char schema[] = "SELECT sql FROM sqlite_schema ORDER BY name";
    create("gregorian");
    add_battle("Ford", NULL, add_sheet("name=Aldric"), 0);
    commit("add");
    const char *before = content();
    const char *indexed = outside(path, schema);
    const char *version = outside(path, "PRAGMA schema_version");
    import_battles(6000);
    assert_string_not_equal(outside(path, "PRAGMA schema_version"), version);
    assert_string_equal(outside(path, schema), indexed);
    assert_string_equal(outside(path, "PRAGMA integrity_check; SELECT count(*) FROM results"),
                        "ok;12001");
    assert_string_equal(step(FALSE), "import");
    assert_string_equal(content(), before);
}

static void change_at_random(GRand *random)
{
    const GPtrArray *people = names_all(store, SORT_ANY);
    Id who =
        people->len ? ((const Listing *)people->pdata[g_rand_int(random) % people->len])->id : 0;
    Id number = g_rand_int_range(random, 1, 12);
    Battle *battle = battles_exist(store, number) ? battles_load(store, number) : NULL;
    /* Few names, so that one is often freed and taken again within a step. */
    const char *name = arena_printf(arena, "red %d", g_rand_int_range(random, 0, 9));
    int kind = who ? g_rand_int_range(random, 0, 10) : 0;
    if (kind < 4 && !names_exact(store, name)) {
        Sheet *sheet = kind < 2 ? sheet_of("") : sheets_load(store, who);
        sheet->name = name;
        sheets_save(store, sheet);
    } else if (kind == 4 && !sheets_tie(store, who)) {
        sheets_remove(store, who);
    } else if (kind == 5) {
        ledgers_add(store, who, &(Entry){.kind = ENTRY_PAY, .value = number});
    } else if (kind == 6) {
        change_setting(&SETTINGS[SET_LUCKY_WINS], number % 4 + 1);
    } else if (kind == 7 && battle) {
        battles_remove(store, number, FALSE);
    } else if (kind == 8 && battle) {
        battle->minor = !battle->minor;
        battles_save(store, battle);
        battles_reorder(store, battle, &(Battle){.position = 1});
    } else {
        add_battle(name, "1372", who, 0);
    }
}

TEST(random_changes_undo_and_redo_exactly)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    GPtrArray *contents = arena_list(arena);
    create("gregorian");
    close_store();
    g_ptr_array_add(contents, (char *)content());
    for (int i = 0; i < 80; i++) {
        reopen(STORE_WRITE);
        for (int changes = g_rand_int_range(random, 1, 6); changes > 0; changes--)
            change_at_random(random);
        commit("random");
        if (available(FALSE) == (int)contents->len)
            g_ptr_array_add(contents, (char *)content());
    }
    assert_true(contents->len > 60);
    for (guint i = contents->len - 1; i > 0; i--) {
        assert_done(step(FALSE));
        assert_string_equal(content(), contents->pdata[i - 1]);
    }
    for (guint i = 1; i < contents->len; i++) {
        assert_done(step(TRUE));
        assert_string_equal(content(), contents->pdata[i]);
    }
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(a_new_change_ends_the_redo_line),
              cmocka_unit_test(a_thousand_steps_are_kept),
              cmocka_unit_test(a_step_that_no_longer_fits_changes_nothing),
              cmocka_unit_test(an_import_is_one_step_and_is_not_redone),
              cmocka_unit_test(a_large_import_leaves_the_indexes_whole),
              cmocka_unit_test(random_changes_undo_and_redo_exactly));
}
