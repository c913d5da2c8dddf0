#include "store/sql.h"

#include "store/internal/handle.h"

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

static gboolean refuse_query(const Store *store, const char *sql, GError **error)
{
    static const char unknown[] = "no such column: ";
    const char *cause = sqlite3_errmsg(store->db);
    const char *word = g_str_has_prefix(cause, unknown) ? cause + strlen(unknown) : NULL;
    if (word && strstr(sql, arena_printf(store->arena, "\"%s\"", word)))
        return REJECT(error, "double_quotes_name", cause, word);
    return REJECT(error, "query_failed", cause);
}

static gboolean prepare(Store *store, const char *sql, const gboolean *denied,
                        Statement **statement, GError **error)
{
    g_autoptr(Statement) second = NULL;
    const char *rest = NULL;
    int code = sqlite3_prepare_v2(store->db, sql, -1, statement, &rest);
    if (code == SQLITE_OK && !*statement)
        return REJECT(error, "query_empty");
    if (code == SQLITE_OK &&
        (sqlite3_prepare_v2(store->db, rest, -1, &second, NULL) != SQLITE_OK || second))
        return REJECT(error, "sql_runs_one");
    if (*denied || (*statement &&
                    (!sqlite3_stmt_readonly(*statement) || sqlite3_column_count(*statement) == 0)))
        return REJECT(error, "sql_read_only_runs");
    return code == SQLITE_OK || refuse_query(store, sql, error);
}

gboolean sql_select(Store *store, const char *sql, const RowSink *sink, GError **error)
{
    gboolean denied = FALSE;
    g_autoptr(Statement) statement = NULL;
    sqlite3_set_authorizer(store->db, authorize, &denied);
    gboolean ready = prepare(store, sql, &denied, &statement, error);
    /* What is left to authorize is the work of functions such as pragma_table_info. */
    sqlite3_set_authorizer(store->db, NULL, NULL);
    return ready && (pour_rows(store->arena, statement, sink) == SQLITE_DONE ||
                     refuse_query(store, sql, error));
}
