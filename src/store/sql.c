#include "store/sql.h"

#include "base/error.h"
#include "store/internal/query.h"

#include <string.h>

typedef sqlite3_stmt Statement;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Statement, sqlite3_finalize)

/* SQLite asks to update its own schema when it first sets up json_each and the like. A statement
 * that really writes is caught by sqlite3_stmt_readonly. */
static int authorize(void *denied, int action, const char *table, const char *name,
                     G_GNUC_UNUSED const char *database, G_GNUC_UNUSED const char *view)
{
    if (action == SQLITE_SELECT || action == SQLITE_READ || action == SQLITE_RECURSIVE ||
        (action == SQLITE_UPDATE && g_str_equal(table, "sqlite_master")) ||
        (action == SQLITE_FUNCTION && g_ascii_strcasecmp(name, "load_extension") != 0 &&
         g_ascii_strcasecmp(name, "fts3_tokenizer") != 0))
        return SQLITE_OK;
    *(gboolean *)denied = TRUE;
    return SQLITE_DENY;
}

static Cell read_cell(Arena *arena, sqlite3_stmt *statement, int column)
{
    int type = sqlite3_column_type(statement, column);
    if (type == SQLITE_NULL)
        return (Cell){.type = CELL_NULL};
    if (type == SQLITE_INTEGER)
        return (Cell){.type = CELL_INTEGER, .integer = sqlite3_column_int64(statement, column)};
    if (type == SQLITE_FLOAT)
        return (Cell){.type = CELL_REAL, .real = sqlite3_column_double(statement, column)};
    const guchar *bytes = sqlite3_column_blob(statement, column);
    int size = sqlite3_column_bytes(statement, column);
    if (type == SQLITE_TEXT)
        return (Cell){.type = CELL_TEXT,
                      .text = size ? arena_keep(arena, g_utf8_make_valid((const char *)bytes, size))
                                   : ""};
    GString *hex = g_string_new(NULL);
    for (int i = 0; i < size; i++)
        g_string_append_printf(hex, "%02x", bytes[i]);
    return (Cell){.type = CELL_TEXT, .text = arena_keep(arena, g_string_free(hex, FALSE))};
}

static int pour_rows(Arena *arena, sqlite3_stmt *statement, const RowSink *sink)
{
    int count = sqlite3_column_count(statement);
    g_autofree const char **names = g_new(const char *, count);
    g_autofree Cell *cells = g_new(Cell, count);
    for (int i = 0; i < count; i++)
        names[i] = arena_keep(arena, g_utf8_make_valid(sqlite3_column_name(statement, i), -1));
    sink->columns(names, count, sink->data);
    int code = SQLITE_ROW;
    while (code == SQLITE_ROW && (code = sqlite3_step(statement)) == SQLITE_ROW) {
        guint mark = arena_mark(arena);
        for (int i = 0; i < count; i++)
            cells[i] = read_cell(arena, statement, i);
        if (!sink->row(cells, sink->data))
            code = SQLITE_DONE;
        arena_release(arena, mark);
    }
    return code;
}

static gboolean refuse_query(const Store *store, GError **error)
{
    return REFUSE(error,
                  "%s (the views are battles, results, people, units, henchmen, checks, ledgers, "
                  "notes, losses and fields)",
                  sqlite3_errmsg(store->db));
}

static gboolean prepare(Store *store, const char *sql, const gboolean *denied,
                        Statement **statement, GError **error)
{
    g_autoptr(Statement) second = NULL;
    const char *rest = NULL;
    int code = sqlite3_prepare_v2(store->db, sql, -1, statement, &rest);
    if (code == SQLITE_OK && !*statement)
        return REFUSE(error, "the query is empty; try \"SELECT * FROM battles\"");
    if (code == SQLITE_OK &&
        (sqlite3_prepare_v2(store->db, rest, -1, &second, NULL) != SQLITE_OK || second))
        return REFUSE(error, "`sql` runs one query, and there is more after the first semicolon");
    if (*denied || (*statement &&
                    (!sqlite3_stmt_readonly(*statement) || sqlite3_column_count(*statement) == 0)))
        return REFUSE(
            error,
            "`sql` is read-only: it runs a SELECT, and cannot write, attach or load anything");
    return code == SQLITE_OK || refuse_query(store, error);
}

/* `sql` with NULL for each "word" that stands where text is expected: after a comparison, around a
 * ||, in a CASE, in a list after IN, or as a function's later argument. */
static char *without_quoted_values(const char *sql)
{
    g_autoptr(GRegex) value = g_regex_new(
        "'[^']*'(*SKIP)(*FAIL)|"
        "(?:[=<>|]|\\b(?:LIKE|GLOB|IS|BETWEEN|WHEN|THEN|ELSE)|\\bBETWEEN\\s+\\S+\\s+AND|\\bIN\\s*"
        "\\("
        "|\\b(?:printf|format|strftime)\\s*\\(|\\((?!\\s*SELECT)(?:[^()]|\\([^()]*\\))*?,)"
        "\\s*\\K\"[^\"]*\"|\"[^\"]*\"(?=\\s*\\|\\|)",
        G_REGEX_CASELESS, 0, NULL);
    char *rest = g_strdup(sql);
    /* A list gives up one of its values at each pass. */
    while (g_regex_match(value, rest, 0, NULL)) {
        g_autofree char *last = rest;
        rest = g_regex_replace_literal(value, last, -1, 0, "NULL", 0, NULL);
    }
    return rest;
}

/* Left to itself, SQLite takes any "word" that is no column for text, and so hides a misspelt
 * column. Scripts have relied on WHERE result = "win", so that much still works, with a notice. */
static gboolean prepare_with_quoted_values(Store *store, const char *sql, const gboolean *denied,
                                           Statement **statement, GError **error)
{
    g_autofree char *strict = without_quoted_values(sql);
    g_autoptr(Statement) trial = NULL;
    if (!prepare(store, strict, denied, &trial, error))
        return FALSE;
    g_clear_pointer(&store->fingerprint, g_free);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_DQS_DML, TRUE, NULL);
    return prepare(store, sql, denied, statement, error);
}

gboolean sql_select(Store *store, const char *sql, const RowSink *sink, GError **error)
{
    static const char unknown[] = "no such column: ";
    gboolean denied = FALSE;
    g_autoptr(Statement) statement = NULL;
    sqlite3_set_authorizer(store->db, authorize, &denied);
    gboolean ready = prepare(store, sql, &denied, &statement, error);
    if (!ready && g_str_has_prefix(sqlite3_errmsg(store->db), unknown)) {
        g_autofree char *word = g_strdup(sqlite3_errmsg(store->db) + strlen(unknown));
        g_clear_error(error);
        ready = prepare_with_quoted_values(store, sql, &denied, &statement, error);
        if (ready)
            store_notice(store,
                         "no column is called %s, so it is taken for text; to be sure, write text "
                         "in 'single quotes'",
                         word);
    }
    /* What is left to authorize is the work of functions such as pragma_table_info. */
    sqlite3_set_authorizer(store->db, NULL, NULL);
    return ready &&
           (pour_rows(store->arena, statement, sink) == SQLITE_DONE || refuse_query(store, error));
}
