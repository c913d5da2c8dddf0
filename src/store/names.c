#include "store/names.h"

#include "store/internal/query.h"

/* The numbers are those of Sort. */
#define LISTINGS                                                                                   \
    "SELECT DISTINCT s.id, CASE s.kind WHEN 'unit' THEN 8 WHEN 'party' THEN 16 ELSE coalesce("     \
    "(SELECT iif(kind = 'leave', 4, 2) FROM entry WHERE who = s.id AND date <= max(today, since) " \
    "AND (liege IS NOT NULL OR kind = 'leave') ORDER BY date DESC, position DESC LIMIT 1), 1) "    \
    "END AS sort, s.name, key, status = 'active' AS active, since > today FROM campaign, sheet s "

static GPtrArray *read_listings(Query query)
{
    Arena *arena = query.store->arena;
    GPtrArray *listings = arena_list(arena);
    while (query_next(&query)) {
        Listing *listing = ARENA_NEW(arena, Listing);
        *listing = (Listing){column_int(&query, 0),  column_int(&query, 1), column_name(&query, 2),
                             column_name(&query, 3), column_int(&query, 4), column_int(&query, 5),
                             column_int(&query, 5)};
        /* Someone who fought before he was hired was there, though as nobody's henchman. */
        listing->ahead =
            listing->ahead &&
            (listing->sort == SORT_UNIT ||
             !RUN(query.store,
                  "SELECT 1 FROM participant, campaign WHERE who = ? AND date <= today",
                  INT(listing->id)));
        g_ptr_array_add(listings, listing);
    }
    query_close(&query);
    return listings;
}

Listing *names_exact(Store *store, const char *key)
{
    const GPtrArray *found = read_listings(QUERY(store, LISTINGS "WHERE key = ?", TEXT(key)));
    return found->len ? found->pdata[0] : NULL;
}

GPtrArray *names_beginning(Store *store, const char *key, int sorts, gboolean active_only,
                           int limit)
{
    return read_listings(QUERY(
        store,
        LISTINGS "JOIN name_word ON sheet = s.id WHERE word >= ?1 AND word < ?1 || char(1114111) "
                 "AND sort & ?2 AND active >= ?3 LIMIT ?4",
        TEXT(key), INT(sorts), INT(active_only), INT(limit)));
}

GPtrArray *names_ever(Store *store, int sorts)
{
    return read_listings(
        QUERY(store, LISTINGS "WHERE key IS NOT NULL AND sort & ? ORDER BY key", INT(sorts)));
}

GPtrArray *names_all(Store *store, int sorts)
{
    const GPtrArray *ever = names_ever(store, sorts | (sorts & SORT_LEADER ? SORT_PERSON : 0));
    GPtrArray *present = arena_list(store->arena);
    FOR_EACH (Listing, listing, ever) {
        if (listing->is_early && !listing->ahead)
            listing->sort = SORT_LEADER;
        if (!listing->ahead && (listing->sort & sorts))
            g_ptr_array_add(present, listing);
    }
    return present;
}

gboolean names_ever_used(Store *store, const char *key)
{
    return RUN(store,
               "SELECT 1 FROM main.sheet WHERE key = ?1 UNION ALL SELECT 1 FROM main.battle WHERE "
               "key = ?1",
               TEXT(key)) != 0;
}
