#include "store/completion.h"

#include "model/names/name_key.h"
#include "store/internal/connection.h"
#include "store/internal/journal.h"
#include "store/names.h"

Store *completion_open(Arena *arena, const char *path, Systems systems)
{
    /* SQLite would roll a killed command's journal back, or fold a log in, even for a reader. */
    if (journals_exist(arena, path))
        return NULL;
    g_autoptr(Store) store = connection_open(arena, path);
    if (store->in_wal)
        return NULL;
    store->shelf = shelf_new(arena, systems);
    store_script(store, "PRAGMA busy_timeout = 0; PRAGMA query_only = ON; BEGIN");
    if (connection_version(store) != latest_version() || store->failure)
        return NULL;
    return g_steal_pointer(&store);
}

GPtrArray *completion_names(Store *store, const char *key, int sorts, gboolean active_only,
                            int limit)
{
    if (sorts & SORT_LEADER)
        return names_beginning(store, key, sorts, active_only, limit);
    /* One pass over the sheets is far cheaper than a look at the ledger for each word's owner. */
    g_auto(Query) query =
        QUERY(store,
              "SELECT key FROM sheet NOT INDEXED WHERE CASE kind WHEN 'unit' THEN ? "
              "WHEN 'party' THEN ? ELSE ? AND id IN (SELECT who FROM entry WHERE liege NOT NULL) "
              "END AND instr(key, ?)",
              INT(sorts & SORT_UNIT), INT(sorts & SORT_PARTY), INT(sorts & SORT_PERSON), TEXT(key));
    GPtrArray *listings = arena_list(store->arena);
    while ((int)listings->len < limit && query_next(&query)) {
        Listing *listing = names_exact(store, column_name(&query, 0));
        if (listing && (listing->sort & sorts) && listing->active >= active_only &&
            name_begins(listing->key, key))
            g_ptr_array_add(listings, listing);
    }
    return listings;
}

GPtrArray *completion_battles(Store *store, const char *key, int limit)
{
    g_auto(Query) query =
        *key ? QUERY(store,
                     "SELECT name FROM battle WHERE key >= ?1 AND key < ?1 || char(1114111) "
                     "GROUP BY key LIMIT ?2",
                     TEXT(key), INT(limit))
             : QUERY(store, "SELECT name FROM battle ORDER BY date DESC, position DESC LIMIT ?",
                     INT(limit));
    GPtrArray *names = arena_list(store->arena);
    while (query_next(&query))
        g_ptr_array_add(names, (char *)column_name(&query, 0));
    return names;
}
