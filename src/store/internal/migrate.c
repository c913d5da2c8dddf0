#include "store/internal/migrate.h"

#include "base/file.h"
#include "store/bestiary.h"
#include "store/internal/copy.h"
#include "store/internal/crash.h"
#include "store/internal/journal.h"
#include "store/internal/name_index.h"
#include "store/internal/schema.h"
#include "store/marks.h"

/* What was amiss in the file before must not keep it from opening: `doctor` tells of that later. */
static void begin(Store *store)
{
    store->writes = TRUE;
    store_script(
        store, "PRAGMA query_only = OFF; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON;"
               "PRAGMA foreign_keys = OFF; PRAGMA ignore_check_constraints = ON; BEGIN IMMEDIATE");
}

static gint64 count_loose_ends(Store *store)
{
    return query_run(store, "SELECT count(*) FROM pragma_foreign_key_check", NULL, 0);
}

static void upgrade(Store *store, int version)
{
    gint64 loose_ends = count_loose_ends(store);
    schema_build(store, version, latest_version());
    name_index_mend(store);
    marks_upgrade(store, version);
    bestiary_rekey(store);
    /* A changeset misapplies, silently, to a table that has changed shape. */
    store_script(store, "DELETE FROM step");
    if (loose_ends == 0 && count_loose_ends(store) > 0)
        store_damaged(store, "record_points_another");
}

static void commit(Store *store)
{
    store_script(store, "COMMIT; PRAGMA foreign_keys = ON; PRAGMA ignore_check_constraints = OFF");
    store_point_to_restore(store);
    EXPLAIN(&store->failure, "upgrade_format_failed", latest_version());
}

static void notice_additions(Store *store, int version)
{
    const GPtrArray *differences = schema_differences(store, version);
    FOR_EACH (const Difference, difference, differences)
        if (difference->repair && !difference->loses_nothing)
            store_notice(store, "upgrade_may_drop", difference->problem);
}

void migrate_file(Store *store)
{
    Arena *arena = store->arena;
    /* The backup's connection is made first: reading the header would drop this one's lock. */
    g_autoptr(Connection) reader = connection_open(arena, store->path);
    begin(store);
    /* Another muster may have migrated it while this one waited for the lock. */
    int version = connection_version(store);
    if (!store->failure && version < latest_version()) {
        const char *copy = spare_name(arena, path_follow(arena, store->path),
                                      arena_printf(arena, "format%d", version));
        if (copy_to_file(reader, copy, &store->failure))
            store->migration_backup = copy;
        notice_additions(store, version);
        upgrade(store, version);
        crash_stamp(store);
    }
    commit(store);
    /* The old file is whole, and each try would otherwise leave one more copy of it. */
    if (store->failure && store->migration_backup &&
        (sqlite3_get_autocommit(store->db) ||
         sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL) == SQLITE_OK))
        file_remove(store->migration_backup);
}

void migrate_copy(Store *store, int version)
{
    begin(store);
    upgrade(store, version);
    commit(store);
}
