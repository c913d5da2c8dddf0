#include "store/internal/shadow.h"

#include "store/internal/query.h"

void shadow_begin(Store *store)
{
    g_clear_pointer(&store->fingerprint, g_free);
    store_script(store, "PRAGMA query_only = OFF");
}

void shadow_table(Store *store, const char *table, const char *key, const char *rows)
{
    store_script(store, arena_printf(store->arena,
                                     "CREATE TEMP TABLE %s AS SELECT * FROM main.%s WHERE %s; "
                                     "CREATE UNIQUE INDEX temp.%s_key ON %s (%s)",
                                     table, table, rows, table, table, key));
}
