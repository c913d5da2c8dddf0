#include "campaign/import/newcomers.h"

#include "campaign/internal/lookup.h"
#include "store/names.h"

/* `key` less its character at `at`; the whole of it where that is its end. */
static char *shortened(const char *key, const char *at)
{
    return g_strdup_printf("%.*s%s", (int)(at - key), key, *at ? g_utf8_next_char(at) : "");
}

/* Files each name of the roster under itself and under each way of dropping a letter. Two names
 * that are one letter apart then share an entry, and are found without comparing all with all. */
static GHashTable *index_near_names(Campaign *campaign)
{
    GHashTable *index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const GPtrArray *listings = names_all(campaign->store, SORT_FIGHTER);
    FOR_EACH (Listing, listing, listings) {
        for (const char *at = listing->key; *at; at = g_utf8_next_char(at))
            g_hash_table_insert(index, shortened(listing->key, at), listing);
        g_hash_table_insert(index, g_strdup(listing->key), listing);
    }
    return index;
}

static const Listing *near_name(GHashTable *index, const char *key)
{
    for (const char *at = key;; at = g_utf8_next_char(at)) {
        g_autofree char *variant = shortened(key, at);
        const Listing *listing = g_hash_table_lookup(index, variant);
        if (listing && name_distance(listing->key, key, 1) == 1)
            return listing;
        if (!*at)
            return NULL;
    }
}

/* What makes `name` doubtful, or NULL. */
static const char *doubt(Campaign *campaign, GHashTable *near_names, const char *name)
{
    Arena *arena = campaign->arena;
    const char *key = name_key(arena, name);
    const Listing *near = near_name(near_names, key);
    if (near)
        return arena_printf(arena, "is one letter off %s", near->name);
    const GPtrArray *parts = text_split(arena, name, ",;&+/");
    for (guint i = 0; parts->len > 1 && i < parts->len; i++)
        if (lookup_exact(campaign, parts->pdata[i]))
            return arena_printf(arena, "may be %s and others, whom --split would divide",
                                (const char *)parts->pdata[i]);
    const GPtrArray *begun = names_beginning(campaign->store, key, SORT_FIGHTER, FALSE, 2);
    return begun->len == 1 ? arena_printf(arena, "may be short for %s",
                                          ((const Listing *)begun->pdata[0])->name)
                           : NULL;
}

void newcomers_review(Campaign *campaign, const GPtrArray *names)
{
    if (names->len == 0)
        return;
    g_autoptr(GHashTable) near_names = index_near_names(campaign);
    int doubted = 0;
    for (guint i = 0; g_hash_table_size(near_names) && i < names->len && doubted < NAMES_LISTED;
         i++) {
        guint mark = arena_mark(campaign->arena);
        const char *why = doubt(campaign, near_names, names->pdata[i]);
        if (why)
            campaign_tell(campaign, "The new name %s %s.", (const char *)names->pdata[i], why);
        else
            arena_release(campaign->arena, mark);
        doubted += why != NULL;
    }
    if (doubted)
        campaign_tell(campaign,
                      "If so, `muster undo` and mend the file, or `muster leader merge`.");
}
