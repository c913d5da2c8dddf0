/* The GM's own SQL, and the documented views. */
#include "files.h"

#include "store/ledgers.h"
#include "store/sql.h"

static GPtrArray *cells;
static int width;

static void take_columns(G_GNUC_UNUSED const char *const *names, int count,
                         G_GNUC_UNUSED void *data)
{
    width = count;
}

static gboolean take_row(const Cell *row, void *kept)
{
    for (const Cell *cell = row; cell < row + width; cell++) {
        const char *texts[] = {[CELL_NULL] = "null",
                               [CELL_INTEGER] = arena_printf(kept, "%d", (int)cell->integer),
                               [CELL_REAL] = arena_printf(kept, "%.2f", cell->real),
                               [CELL_TEXT] = arena_text(kept, cell->text)};
        g_ptr_array_add(cells, (char *)texts[cell->type]);
    }
    return cells->len < 20;
}

/* The first cells, row after row; NULL if it is refused. */
static const char *ask(const char *sql)
{
    g_autoptr(Arena) kept = arena_new();
    cells = arena_list(kept);
    return sql_select(store, sql, &(RowSink){take_columns, take_row, kept}, &fault)
               ? text_join(arena, cells, 0)
               : NULL;
}

static void assert_answer(const char *sql, const char *expected)
{
    const char *answer = ask(sql);
    assert_done(answer);
    assert_string_equal(answer, expected);
}

TEST(values_keep_their_types)
{
    create("gregorian");
    assert_answer("SELECT 1, 2.5, 'Ærø', NULL, x'00ff', CAST(x'ff' AS TEXT); -- done",
                  "1, 2.50, Ærø, null, 00ff, \ufffd");
    assert_done(
        ask("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n"));
    assert_refused(ask("SELECT * FROM nowhere"), "no such table: nowhere");
    assert_refused(ask(" ; "), "empty");
    close_store();
}

TEST(nothing_but_one_select_runs)
{
    create("gregorian");
    add_battle("Ford", NULL, 0, 0);
    commit("add");
    const char *before = bytes();
    const char *other = scratch_path();
    const char *rows[] = {"DELETE FROM battle",
                          "UPDATE battle SET name = 'x' RETURNING name",
                          "WITH one AS (SELECT 1) DELETE FROM battle",
                          "DROP VIEW battles",
                          "CREATE TEMP TABLE mine (a)",
                          "PRAGMA query_only = OFF",
                          "PRAGMA journal_mode = WAL",
                          "COMMIT",
                          "VACUUM",
                          "SELECT load_extension('nothing')",
                          arena_printf(arena, "VACUUM INTO '%s'", other),
                          arena_printf(arena, "ATTACH '%s' AS other", other)};
    /* A store that could write, so that the guard alone stands in the way. */
    reopen(STORE_WRITE);
    EACH_ROW (row, rows)
        assert_refused(ask(*row), "read-only");
    assert_refused(ask("SELECT 1; DELETE FROM battle"), "one query");
    assert_refused(ask("SELECT 1; SELECT 2"), "one query");
    commit("sql");
    assert_string_equal(bytes(), before);
    assert_int_equal(scratch_count(other), 0);
}

TEST(the_views_have_names_and_readable_dates)
{
    static const char *const dates[] = {NULL,        "-216", "-0004-03-01", "0", "0591-Needfest-03",
                                        "1372-12-28"};
    create("greyhawk");
    Id aldric = add_sheet("name=Aldric");
    Id pikes = add_sheet("size=40 name=Pikes wage=2.50");
    Id wat = add_sheet("name=Wat");
    ledgers_add(store, wat, &(Entry){.kind = ENTRY_HIRED, .liege = aldric, .value = 2});
    ledgers_add(store, wat, &(Entry){.kind = ENTRY_LEVEL, .value = 4});
    EACH_ROW (date, dates)
        add_battle("Ford", *date, aldric, pikes);
    commit("add");
    reopen(STORE_READ);
    assert_answer("SELECT date FROM battles ORDER BY day",
                  "null, -216, -0004-03-01, 0, 0591-Needfest-03, 1372-12-28");
    assert_answer("SELECT name, result FROM results WHERE year = -4 ORDER BY 1",
                  "Aldric, win, Pikes, loss");
    assert_answer("SELECT name, wins, losses FROM people ORDER BY 1", "Aldric, 6, 0, Wat, 0, 0");
    assert_answer("SELECT name, wage, losses FROM units", "Pikes, 2.50, 6");
    assert_answer("SELECT name, liege, level FROM henchmen", "Wat, Aldric, 4");
    assert_answer("SELECT count(*) FROM checks", "0");
    close_store();
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(values_keep_their_types),
              cmocka_unit_test(nothing_but_one_select_runs),
              cmocka_unit_test(the_views_have_names_and_readable_dates));
}
