#include "store/internal/file.h"

#include "base/error.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum { LOCK_WAIT_MS = 10000, HEADER_BYTES = 100, APPLICATION_ID_AT = 68 };

/* SQLite would recover another program's journal or checkpoint its log, so the header is read
 * first, and with no lock held: closing any descriptor of a file drops the process's locks. */
static gboolean check_header(const char *path, GError **error)
{
    struct stat about;
    if (stat(path, &about) != 0 && errno == ENOENT)
        return REFUSE(error, "there is no campaign at %s; `muster init` starts one", path);
    FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? fopen(path, "rb") : NULL;
    if (!file)
        return REFUSE(error, "cannot read %s: %s", path,
                      g_file_test(path, G_FILE_TEST_IS_REGULAR) || !path_taken(path)
                          ? g_strerror(errno)
                          : "it is not a file");
    char header[HEADER_BYTES] = {0};
    gsize length = fread(header, 1, sizeof header, file);
    (void)fclose(file);
    guint32 id = 0;
    memcpy(&id, header + APPLICATION_ID_AT, sizeof id);
    const char *what = NULL;
    if (length == 0)
        what = "it is empty";
    else if (strncmp(header, "SQLite format 3", HEADER_BYTES) != 0)
        what = "it is not a database";
    else if (length < HEADER_BYTES)
        what = "it is cut off";
    else if (GUINT32_FROM_BE(id) != APPLICATION_ID)
        what = "it is another program's database";
    return !what || FAIL(error, FAULT_UNSOUND,
                         "%s is not a muster campaign: %s. It was left untouched", path, what);
}

static void finalize(void *statement)
{
    sqlite3_finalize(statement);
}

static void configure(Store *store)
{
    sqlite3 *db = store->db;
    sqlite3_extended_result_codes(db, TRUE);
    sqlite3_busy_timeout(db, LOCK_WAIT_MS);
    sqlite3_db_config(db, SQLITE_DBCONFIG_DEFENSIVE, TRUE, NULL);
    sqlite3_db_config(db, SQLITE_DBCONFIG_TRUSTED_SCHEMA, FALSE, NULL);
    sqlite3_db_config(db, SQLITE_DBCONFIG_ENABLE_TRIGGER, FALSE, NULL);
    sqlite3_db_config(db, SQLITE_DBCONFIG_ENABLE_LOAD_EXTENSION, FALSE, NULL);
    sqlite3_db_config(db, SQLITE_DBCONFIG_ENABLE_FKEY, TRUE, NULL);
    history_add_functions(store);
}

/* Left alone, SQLite takes a lock to count each allocation, and touches 20 fresh pages for each of
 * the tiny tables that a CHECK makes. Once it has started, it ignores these. */
static void tune_library(void)
{
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, FALSE);
    sqlite3_config(SQLITE_CONFIG_PAGECACHE, NULL, 0, 0);
}

Store *file_connect(Arena *arena, const char *path, StoreMode mode)
{
    Store *store = g_new0(Store, 1);
    *store = (Store){.arena = arena,
                     .path = path,
                     .mode = mode,
                     .statements = g_hash_table_new_full(NULL, NULL, NULL, finalize)};
    if (mode == STORE_CREATE && path_taken(path))
        g_set_error(&store->failure, MUSTER_ERROR, FAULT_REFUSED,
                    "%s is already there, and muster will not overwrite it; choose another name",
                    path);
    else if (mode == STORE_CREATE)
        draft_start(&store->draft, path, &store->failure);
    else
        check_header(path, &store->failure);
    if (store->failure)
        return store;

    tune_library();
    /* A path that begins with ./ is never taken for a URI. Readers too open for writing where
     * they may, since only that can roll back the journal of a command that was killed. */
    const char *file = mode == STORE_CREATE ? store->draft.path : path;
    g_autofree char *plain = g_strconcat(g_path_is_absolute(file) ? "" : "./", file, NULL);
    if (store_accept(store, sqlite3_open_v2(plain, &store->db,
                                            SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL)))
        configure(store);
    return store;
}

int file_version(Store *store)
{
    gint64 version = query_run(store, "PRAGMA user_version", NULL, 0);
    if (!store->failure && version > file_latest_version())
        g_set_error(&store->failure, MUSTER_ERROR, FAULT_REFUSED,
                    "%s was written by a newer muster (format %d; this one reads up to %d), and "
                    "was left untouched; upgrade muster",
                    store->path, (int)version, file_latest_version());
    /* SQLite notices missing pages, but not a last page that is only partly there. */
    gint64 page = query_run(store, "PRAGMA page_size", NULL, 0);
    struct stat about;
    if (page > 0 && stat(store->path, &about) == 0 && about.st_size % page != 0)
        store_damaged(store, "it is cut off");
    if (version < 1)
        store_damaged(store, "it has no format version");
    return (int)version;
}

/* Nothing reaches the file before the commit. That is done by a threshold, which an import can
 * lower: within a transaction SQLite ignores turning cache_spill back on. */
static void begin(Store *store)
{
    if (store->mode == STORE_READ)
        store_script(store, "PRAGMA query_only = ON; BEGIN");
    else
        store_script(store, "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON;"
                            "PRAGMA cache_spill = 2147483647; BEGIN IMMEDIATE");
}

/* `doctor` cannot open what nothing else can, so the way out is a backup. */
static void point_to_restore(Store *store)
{
    char *advice = g_strrstr(store->failure->message, "; `muster doctor`");
    if (!advice)
        return;
    *advice = '\0';
    char *message =
        g_strconcat(store->failure->message,
                    ". It was left untouched; `muster restore FILE` brings back a backup", NULL);
    g_free(store->failure->message);
    store->failure->message = message;
}

Store *store_open(Arena *arena, const char *path, StoreMode mode, GError **error)
{
    g_autoptr(Store) store = file_connect(arena, path, mode);
    begin(store);
    if (mode == STORE_CREATE) {
        file_run_migrations(store, 0);
    } else if (file_version(store) < file_latest_version() && !store->failure) {
        store_script(store, "ROLLBACK");
        file_migrate(store);
        begin(store);
    }
    if (mode == STORE_WRITE)
        undo_watch(store);
    if (store->failure)
        point_to_restore(store);
    return store_sound(store, error) ? g_steal_pointer(&store) : NULL;
}

void store_close(Store *store)
{
    if (store->session)
        sqlite3session_delete(store->session);
    g_hash_table_unref(store->statements);
    sqlite3_close(store->db);
    draft_clear(&store->draft);
    g_clear_error(&store->failure);
    g_strfreev(store->dropped_indexes);
    g_free(store->save_sheet_sql);
    g_free(store);
}

const char *store_migration_backup(const Store *store)
{
    return store->migration_backup;
}

gboolean store_commit(Store *store, const char *command, GError **error)
{
    if (store->mode != STORE_READ)
        undo_record(store, command);
    store_script(store, "COMMIT");
    return store_sound(store, error) &&
           (store->mode != STORE_CREATE || draft_publish(&store->draft, FALSE, error));
}

void store_attempt(Store *store)
{
    query_run(store, "SAVEPOINT attempt", NULL, 0);
}

void store_attempt_end(Store *store, gboolean keep)
{
    if (!keep)
        query_run(store, "ROLLBACK TO attempt", NULL, 0);
    query_run(store, "RELEASE attempt", NULL, 0);
}
