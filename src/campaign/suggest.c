#include "campaign/suggest.h"

#include "model/name.h"
#include "store/fights.h"
#include "store/glance.h"
#include "store/world.h"

enum { MOST_NAMES = 200, RECENT_BATTLES = 20 };

static void add_combatants(Arena *arena, Store *store, GPtrArray *names, int wanted)
{
    /* The battle's date is checked against the calendar. */
    world_load(store, ARENA_NEW(arena, World));
    const Fight *fight = fights_load(store);
    if (!fight)
        return;
    FOR_EACH (const Combatant, combatant, fight->combatants)
        if (((wanted & SUGGEST_FORCES) && combatant->force) ||
            ((wanted & SUGGEST_PEOPLE) && combatant->person))
            g_ptr_array_add(names, (char *)combatant->name);
}

/* These two return whether there may be more. */
static gboolean add_roster(Store *store, GPtrArray *names, const char *key, int sorts)
{
    const GPtrArray *found = glance_names(store, key, sorts, TRUE, MOST_NAMES);
    if (found->len == 0 && *key)
        found = glance_names(store, key, sorts, FALSE, MOST_NAMES);
    FOR_EACH (const Listing, listing, found)
        g_ptr_array_add(names, (char *)listing->name);
    return found->len == MOST_NAMES;
}

static gboolean add_battles(Store *store, GPtrArray *names, const char *key)
{
    g_ptr_array_extend(names, glance_battles(store, "", RECENT_BATTLES), NULL, NULL);
    if (!*key)
        return FALSE;
    GPtrArray *older = glance_battles(store, key, MOST_NAMES);
    g_ptr_array_extend(names, older, NULL, NULL);
    return older->len == MOST_NAMES;
}

GPtrArray *campaign_suggest(Arena *arena, const char *path, int wanted, const char *typed,
                            gboolean *more)
{
    GPtrArray *names = arena_list(arena);
    g_autoptr(Store) store = glance_open(arena, path);
    if (!store)
        return names;
    const char *key = name_key(arena, typed);
    if (wanted & (SUGGEST_FORCES | SUGGEST_PEOPLE))
        add_combatants(arena, store, names, wanted);
    if (wanted & SORT_ANY)
        *more |= add_roster(store, names, key, wanted & SORT_ANY);
    if (wanted & SUGGEST_BATTLES)
        *more |= add_battles(store, names, key);
    return store_sound(store, NULL) ? names : arena_list(arena);
}
