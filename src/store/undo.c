#include "store/undo.h"

#include "store/import.h"
#include "store/internal/query.h"

int undo_available(Store *store, gboolean redo)
{
    return (int)RUN(store, "SELECT count(*) FROM step WHERE undone = ?", INT(redo));
}

static int abort_on_conflict(G_GNUC_UNUSED void *context, G_GNUC_UNUSED int conflict,
                             G_GNUC_UNUSED sqlite3_changeset_iter *change)
{
    return SQLITE_CHANGESET_ABORT;
}

/* UNKNOWN if the changeset cannot be read to its end. */
static gint64 count_changes(void *changeset, int size)
{
    sqlite3_changeset_iter *changes = NULL;
    gint64 count = 0;
    if (sqlite3changeset_start(&changes, size, changeset) != SQLITE_OK)
        return UNKNOWN;
    while (sqlite3changeset_next(changes) == SQLITE_ROW)
        count++;
    return sqlite3changeset_finalize(changes) == SQLITE_OK ? count : UNKNOWN;
}

/* Returns whether it fitted. SQLite skips a table that has changed shape, so changes are counted.
 */
static gboolean apply(Store *store, void *changeset, int size, gboolean invert)
{
    gint64 expected = count_changes(changeset, size);
    if (store->failure || expected == UNKNOWN)
        return FALSE;
    gint64 before = sqlite3_total_changes64(store->db);
    int code = sqlite3changeset_apply_v2(store->db, size, changeset, NULL, abort_on_conflict, NULL,
                                         NULL, NULL, invert ? SQLITE_CHANGESETAPPLY_INVERT : 0);
    if (code == SQLITE_ABORT || (code & 0xFF) == SQLITE_CONSTRAINT || !store_accept(store, code))
        return FALSE;
    return sqlite3_total_changes64(store->db) - before == expected;
}

static LogLine *read_log_line(const Query *query)
{
    LogLine *line = ARENA_NEW(query->store->arena, LogLine);
    *line = (LogLine){.number = column_int(query, 0),
                      .time = column_between(query, 1, 0, G_MAXINT64),
                      .command = column_name(query, 2),
                      .undone = column_int(query, 3),
                      .mark = column_name(query, 4)};
    return line;
}

LogLine *undo_step(Store *store, gboolean redo, GError **error)
{
    Query query = QUERY(
        store,
        "SELECT id, time, command, step.undone, mark, first_battle, battles, digest, changeset "
        "FROM step JOIN log USING (id) WHERE id = iif(?1, (SELECT min(id) FROM step WHERE "
        "undone = 1), "
        "(SELECT max(id) FROM step WHERE undone = 0))",
        INT(redo));
    if (!query_next(&query))
        return REJECT_NULL(error, "log_lost_step", SUGGEST_BARE("doctor"));
    LogLine *line = read_log_line(&query);
    BulkRange bulk = {column_int(&query, 5), column_int(&query, 6),
                      (guint32)column_between(&query, 7, 0, G_MAXUINT32)};
    const void *stored = sqlite3_column_blob(query.statement, 8);
    int size = sqlite3_column_bytes(query.statement, 8);
    g_autofree void *changeset = g_memdup2(stored, (gsize)size);
    query_close(&query);

    line->undone = !redo;
    line->final = bulk.count > 0;
    if (redo && line->final)
        return REJECT_NULL(error, "import_battles_cannot_redone", line->command);
    if (!bulk_remove(store, bulk.first, bulk.count, bulk.digest) ||
        !apply(store, changeset, size, !redo))
        return REJECT_NULL(error, "cannot_redo_undo", redo, line->command);
    RUN(store, "UPDATE step SET undone = ? WHERE id = ?", INT(line->undone), INT(line->number));
    RUN(store, "UPDATE log SET undone = ? WHERE id = ?", INT(line->undone), INT(line->number));
    return line;
}

GPtrArray *undo_log(Store *store, int limit)
{
    GPtrArray *lines = arena_list(store->arena);
    g_auto(Query) query =
        QUERY(store, "SELECT id, time, command, undone, mark FROM log ORDER BY id DESC LIMIT ?",
              INT(limit));
    while (query_next(&query))
        g_ptr_array_add(lines, read_log_line(&query));
    return lines;
}
