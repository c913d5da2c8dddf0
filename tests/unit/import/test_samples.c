/* Public files that were not written for muster. */
#include "import/rows.h"
#include "present/words/words.h"
#include "reading.h"

#include <jansson.h>
#include <string.h>

static const char *sample(const char *name)
{
    const char *shared = g_getenv("MUSTER_SHARED");
    const char *path = arena_printf(arena, "%s/data/%s", shared ? shared : "../shared", name);
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        print_message("%s is absent\n", path);
        skip();
    }
    return path;
}

/* An object for each row, keyed by the first row. */
static json_t *objects_in(const char *path)
{
    g_autoptr(Text) text = text_open(path, NULL, &fault);
    assert_done(text);
    g_autoptr(Rows) rows = rows_new(text, ',');
    GPtrArray *keys = arena_list(arena);
    const Row *row = rows_next(rows, &fault);
    for (int i = 0; i < row->count; i++)
        g_ptr_array_add(keys, arena_text(arena, row->cells[i]));
    json_t *objects = json_array();
    while ((row = rows_next(rows, &fault))) {
        assert_int_equal(row->count, keys->len);
        json_t *object = json_object();
        for (int i = 0; i < row->count; i++)
            json_object_set_new(object, keys->pdata[i], json_string(row->cells[i]));
        json_array_append_new(objects, object);
    }
    assert_null(fault);
    return objects;
}

TEST(csv_spectrum_parses_to_its_json)
{
    const char *folder = sample("csv-spectrum");
    g_autoptr(GDir) files = g_dir_open(arena_printf(arena, "%s/csvs", folder), 0, NULL);
    int count = 0;
    for (const char *name = NULL; (name = g_dir_read_name(files)); count++) {
        json_auto_t *found = objects_in(arena_printf(arena, "%s/csvs/%s", folder, name));
        json_auto_t *expected = json_load_file(
            arena_printf(arena, "%s/json/%.*s.json", folder, (int)strcspn(name, "."), name), 0,
            NULL);
        if (!json_equal(found, expected))
            fail_msg("%s differs from its JSON", name);
    }
    assert_int_equal(count, 11);
}

/* The figures in these two tests were counted with Python's csv module. */
TEST(the_generals_need_no_flag)
{
    ImportSource source = source_of(sample("generals/all_battle_war.csv"), "");
    g_autoptr(BattleBatch) batch = import_read_battles(&source, report, &fault);
    assert_done(batch);
    assert_int_equal(report->bad_row_count, 0);
    assert_int_equal(batch->battles->len, 2642);
    assert_int_equal(batch->names->len, 6619);
    int results[RESULT_COUNT] = {0};
    for (guint link = 1; link <= batch->parts->len; link++)
        results[batch_part(batch, (int)link)->result]++;
    assert_int_equal(results[RESULT_WIN], 5064);
    assert_int_equal(results[RESULT_LOSS], 4355);
    assert_int_equal(results[RESULT_DRAW], 709);
    assert_true(
        g_ptr_array_find_with_equal_func(batch->names, "'Amr ibn al-'As", g_str_equal, NULL));
}

TEST(cdb90_reads_with_maps_and_values)
{
    const char *text = battles_in(sample("cdb90/CDB90-patched.csv"),
                                  "--map attacker=COA --map defender=COD --map result=WINA "
                                  "--map date=ATPBYR1 --split & "
                                  "--value 1=win --value -1=loss --value 0=draw");
    assert_done(text);
    const GPtrArray *battles = text_split(arena, text, "\n");
    int good = 0;
    FOR_EACH (const char, battle, battles)
        good += !g_str_has_suffix(battle, " BAD");
    assert_int_equal(battles->len, 660);
    assert_int_equal(good, 658);
    assert_int_equal(report->bad_row_count, 2);
    assert_non_null(
        strstr(notice_text(arena, ((const BadRow *)report->bad_rows->pdata[0])->cause), "\"-9\""));
    assert_string_equal(battles->pdata[0], "NIEUPORT 1600: ALBERT OF AUSTRIA loss attacker, "
                                           "MAURICE OF NASSAU win defender");
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(csv_spectrum_parses_to_its_json),
              cmocka_unit_test(the_generals_need_no_flag),
              cmocka_unit_test(cdb90_reads_with_maps_and_values));
}
