/* Bringing a file up to the latest format. */
#include "base/embedded.h"
#include "store/internal/file.h"

#include <unistd.h>

int file_latest_version(void)
{
    int version = 0;
    while (EMBEDDED_MIGRATIONS[version].name)
        version++;
    return version;
}

void file_run_migrations(Store *store, int from)
{
    int latest = file_latest_version();
    for (int version = from; version < latest; version++)
        store_script(store, EMBEDDED_MIGRATIONS[version].text);
    /* A changeset misapplies, silently, to a table that has changed shape. */
    store_script(store, "DELETE FROM step");
    store_script(store,
                 arena_printf(store->arena, "PRAGMA application_id = %d; PRAGMA user_version = %d",
                              APPLICATION_ID, latest));
}

void file_migrate(Store *store)
{
    /* The backup's connection is made first: reading the header would drop this one's lock. */
    g_autoptr(Store) reader = file_connect(store->arena, store->path, STORE_READ);
    StoreMode mode = store->mode;
    store->mode = STORE_REWIND;
    store_script(store,
                 "PRAGMA query_only = OFF; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON;"
                 "PRAGMA foreign_keys = OFF; BEGIN IMMEDIATE");
    /* Another muster may have migrated it while this one waited for the lock. */
    int version = file_version(store);
    if (!store->failure && version < file_latest_version()) {
        const char *copy = file_spare_name(store->arena, store->path,
                                           arena_printf(store->arena, "format%d", version));
        if (file_copy(reader, copy, &store->failure))
            store->migration_backup = copy;
        file_run_migrations(store, version);
        if (query_run(store, "SELECT count(*) FROM pragma_foreign_key_check", NULL, 0))
            store_damaged(store, "a record points to another that is missing");
    }
    store_script(store, "COMMIT; PRAGMA foreign_keys = ON");
    store->mode = mode;
    if (!store->failure)
        return;
    g_prefix_error(&store->failure, "the upgrade to format %d failed: ", file_latest_version());
    /* The old file is whole, and each try would otherwise leave one more copy of it. */
    if (store->migration_backup &&
        sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL) == SQLITE_OK)
        unlink(store->migration_backup);
}
