#include "store/internal/connection.h"

#include "base/embedded.h"
#include "base/error.h"
#include "base/file.h"
#include "model/names/name_key.h"
#include "store/internal/crash.h"
#include "store/internal/journal.h"
#include "store/internal/pool.h"

#include <errno.h>
#include <string.h>

enum { LOCK_WAIT_MS = 10000, STEPS_UNHEEDED = 10000 };
enum { HEADER_BYTES = 100, WRITE_VERSION_AT = 18, WAL_VERSION = 2, APPLICATION_ID_AT = 68 };

/* SQLite would recover another program's journal or checkpoint its log, so the header is read
 * first, and with no lock held: closing any descriptor of a file drops the process's locks. */
static gboolean check_header(Store *store, GError **error)
{
    const char *path = store->path;
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return REJECT(error, "not_a_file", path);
    char header[HEADER_BYTES] = {0};
    gssize length = file_read_start(path, header, sizeof header);
    if (length < 0 && errno == ENOENT)
        return REJECT(error, "no_campaign_there", path, SUGGEST_BARE("init"));
    if (length < 0)
        return REJECT(error, "cannot_read_file", path, g_strerror(errno));

    store->in_wal = header[WRITE_VERSION_AT] == WAL_VERSION;
    guint32 id = 0;
    memcpy(&id, header + APPLICATION_ID_AT, sizeof id);
    if (length == 0 || strncmp(header, "SQLite format 3", HEADER_BYTES) != 0)
        return REJECT_AS(error, FAULT_UNSOUND, "no_database", path, length);
    return (length >= HEADER_BYTES && GUINT32_FROM_BE(id) == APPLICATION_ID) ||
           REJECT_AS(error, FAULT_UNSOUND, "no_campaign", path, length < HEADER_BYTES);
}

/* The SQL function holds(text, key): whether the text's key contains `key`. */
static void holds(sqlite3_context *context, G_GNUC_UNUSED int count, sqlite3_value **values)
{
    Arena *arena = ((const Store *)sqlite3_user_data(context))->arena;
    const char *text = (const char *)sqlite3_value_text(values[0]);
    const char *key = (const char *)sqlite3_value_text(values[1]);
    guint mark = arena_mark(arena);
    sqlite3_result_int(context, text && key && g_utf8_validate(text, -1, NULL) &&
                                    strstr(name_key(arena, text), key));
    arena_release(arena, mark);
}

static void finalize(void *statement)
{
    sqlite3_finalize(statement);
}

static int must_stop(G_GNUC_UNUSED void *data)
{
    return interrupted();
}

static void configure(Store *store)
{
    sqlite3 *db = store->db;
    sqlite3_extended_result_codes(db, TRUE);
    sqlite3_busy_timeout(db, LOCK_WAIT_MS);
    sqlite3_progress_handler(db, STEPS_UNHEEDED, must_stop, NULL);
    sqlite3_db_config(db, SQLITE_DBCONFIG_DEFENSIVE, TRUE, NULL);
    sqlite3_db_config(db, SQLITE_DBCONFIG_TRUSTED_SCHEMA, FALSE, NULL);
    sqlite3_db_config(db, SQLITE_DBCONFIG_ENABLE_TRIGGER, FALSE, NULL);
    sqlite3_db_config(db, SQLITE_DBCONFIG_ENABLE_LOAD_EXTENSION, FALSE, NULL);
    sqlite3_db_config(db, SQLITE_DBCONFIG_ENABLE_FKEY, TRUE, NULL);
    sqlite3_db_config(db, SQLITE_DBCONFIG_DQS_DML, FALSE, NULL);
    /* Else a statement that may use a partial index is prepared again once its values are bound. */
    sqlite3_db_config(db, SQLITE_DBCONFIG_ENABLE_QPSG, TRUE, NULL);
    store_accept(store, sqlite3_create_function(db, "holds", 2, SQLITE_UTF8 | SQLITE_DIRECTONLY,
                                                store, holds, NULL, NULL));
}

/* Left alone, SQLite takes a lock to count each allocation, and touches 20 fresh pages for each of
 * the tiny tables that a CHECK makes. Once it has started, it ignores these. */
static void tune_library(void)
{
    pool_install();
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, FALSE);
    sqlite3_config(SQLITE_CONFIG_PAGECACHE, NULL, 0, 0);
}

static Store *store_new(Arena *arena, const char *path, gboolean writes)
{
    Store *store = g_new(Store, 1);
    *store = (Store){.arena = arena,
                     .path = path,
                     .writes = writes,
                     .notices = arena_list(arena),
                     .reposted = g_hash_table_new(NULL, NULL),
                     .statements = g_hash_table_new_full(NULL, NULL, NULL, finalize)};
    return store;
}

/* Readers too open for writing where they may, since only that can roll back the journal of a
 * command that was killed. SQLite takes "" for a temporary file. */
static void connect_to(Store *store, const char *file)
{
    tune_library();
    /* A path that begins with ./ is never taken for a URI. */
    g_autofree char *plain =
        g_strconcat(!*file || g_path_is_absolute(file) ? "" : "./", file, NULL);
    if (store_accept(store, sqlite3_open_v2(plain, &store->db,
                                            SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL)))
        configure(store);
}

Store *connection_open(Arena *arena, const char *path)
{
    Store *store = store_new(arena, path, FALSE);
    if (check_header(store, &store->failure))
        connect_to(store, path);
    crash_examine(store, LOCK_WAIT_MS);
    return store;
}

static gboolean check_free(const char *path, GError **error)
{
    return !path_taken(path) || REJECT(error, "already_will_not_overwrite", path);
}

Store *connection_create(Arena *arena, const char *path, const char *like)
{
    Store *store = store_new(arena, path, TRUE);
    if (check_free(path, &store->failure) &&
        draft_start(&store->draft, path, like, &store->failure))
        connect_to(store, store->draft.path);
    return store;
}

Store *connection_temporary(Arena *arena, const char *title)
{
    Store *store = store_new(arena, title, TRUE);
    store->temporary = TRUE;
    connect_to(store, "");
    return store;
}

static void disconnect(Store *store)
{
    g_clear_pointer(&store->session, sqlite3session_delete);
    g_hash_table_remove_all(store->statements);
    sqlite3_close(g_steal_pointer(&store->db));
}

void connection_close(Store *store)
{
    disconnect(store);
    crash_end_vouching(store);
    g_hash_table_unref(store->statements);
    g_hash_table_unref(store->reposted);
    draft_clear(&store->draft);
    g_clear_error(&store->failure);
    g_strfreev(store->dropped_indexes);
    g_free(store->fingerprint);
    g_free(store->load_sheet_sql);
    g_free(store->save_sheet_sql);
    g_free(store->save_combatant_sql);
    g_free(store);
}

gboolean connection_publish(Store *store, GError **error)
{
    Arena *arena = store->arena;
    const char *path = store->draft.target;
    if (!store_sound(store, error) || !check_free(path, error))
        return FALSE;
    /* Windows cannot rename a file that is open. */
    disconnect(store);
    if (!journals_exist(arena, path))
        return draft_publish(&store->draft, FALSE, error);

    const char *aside = spare_name(arena, path, "crashed");
    gboolean published = journals_move(arena, path, aside)
                             ? draft_publish(&store->draft, FALSE, error)
                             : REJECT(error, "earlier_left_journal", path, g_strerror(errno));
    if (published)
        store_notice(store, "earlier_cut_short", path, aside);
    else
        journals_move(arena, aside, path);
    return published;
}

int latest_version(void)
{
    int version = 0;
    while (EMBEDDED_MIGRATIONS[version].name)
        version++;
    return version;
}

int connection_version(Store *store)
{
    gint64 version = query_run(store, "PRAGMA user_version", NULL, 0);
    if (!store->failure && version > latest_version())
        error_set_notice(&store->failure, FAULT_REFUSED,
                         NOTICE("written_newer_format", store->path, version, latest_version()));
    /* SQLite notices missing pages, but not a last page that is only partly there. */
    gint64 page = query_run(store, "PRAGMA page_size", NULL, 0);
    if (page > 0 && path_size(store->path) % page != 0)
        store_damaged(store, "cut_off");
    if (version < 1)
        store_damaged(store, "no_format_version");
    return (int)version;
}

void connection_leave_wal(Store *store)
{
    if (store->failure)
        return;
    sqlite3_busy_timeout(store->db, 0);
    sqlite3_stmt *statement = NULL;
    store->in_wal = sqlite3_prepare_v2(store->db, "PRAGMA journal_mode = DELETE", -1, &statement,
                                       NULL) != SQLITE_OK ||
                    sqlite3_step(statement) != SQLITE_ROW ||
                    g_strcmp0((const char *)sqlite3_column_text(statement, 0), "delete") != 0;
    store->in_wal |= sqlite3_finalize(statement) != SQLITE_OK;
    sqlite3_busy_timeout(store->db, LOCK_WAIT_MS);
}

void connection_explain(GError **failure, Saved saved)
{
    const Notice *unchanged = error_of_kind(*failure, "nothing_changed");
    if (saved == SAVED_NOT)
        return;
    if (unchanged)
        error_replace(failure, unchanged->values[0].notice);
    if (saved == SAVED_SURELY)
        EXPLAIN(failure, "saved_unconfirmed");
    else
        EXPLAIN(failure, "perhaps_saved", SUGGEST_BARE("log"));
    (*failure)->code = saved == SAVED_SURELY ? FAULT_SAVED : FAULT_REFUSED;
}
