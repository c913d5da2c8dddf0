#include "campaign/names/completion.h"

#include "model/names/name_key.h"
#include "rules/morale/registry.h"
#include "store/completion.h"
#include "store/fights.h"
#include "store/ledgers.h"
#include "store/world.h"

enum { MOST_NAMES = 200, RECENT_BATTLES = 20 };

static void add_combatants(Arena *arena, Store *store, GPtrArray *names, int wanted)
{
    /* The battle's date is checked against the calendar. */
    world_load(store, ARENA_NEW(arena, World));
    const Fight *fight = fights_load(store, 0);
    if (!fight)
        return;
    if (wanted & COMPLETE_SIDES)
        FOR_EACH (const Side, side, fight->sides)
            g_ptr_array_add(names, (char *)side->name);
    FOR_EACH (const Combatant, combatant, fight->combatants)
        if (((wanted & COMPLETE_FORCES) && combatant->force) ||
            ((wanted & COMPLETE_PEOPLE) && combatant->person))
            g_ptr_array_add(names, (char *)combatant->name);
}

/* These two return whether there may be more. */
static gboolean add_roster(Store *store, GPtrArray *names, const char *key, int sorts)
{
    const GPtrArray *found = completion_names(store, key, sorts, TRUE, MOST_NAMES);
    if (found->len == 0 && *key)
        found = completion_names(store, key, sorts, FALSE, MOST_NAMES);
    FOR_EACH (const Listing, listing, found)
        g_ptr_array_add(names, (char *)listing->name);
    return found->len == MOST_NAMES;
}

static gboolean add_battles(Store *store, GPtrArray *names, const char *key)
{
    g_ptr_array_extend(names, completion_battles(store, "", RECENT_BATTLES), NULL, NULL);
    if (!*key)
        return FALSE;
    GPtrArray *older = completion_battles(store, key, MOST_NAMES);
    g_ptr_array_extend(names, older, NULL, NULL);
    return older->len == MOST_NAMES;
}

GPtrArray *campaign_completions(Arena *arena, const char *path, int wanted, const char *typed,
                                gboolean *more)
{
    GPtrArray *names = arena_list(arena);
    g_autoptr(Store) store = completion_open(arena, path, SYSTEMS);
    if (!store)
        return names;
    const char *key = name_key(arena, typed);
    if (wanted & (COMPLETE_FORCES | COMPLETE_PEOPLE | COMPLETE_SIDES))
        add_combatants(arena, store, names, wanted);
    if (wanted & SORT_ANY)
        *more |= add_roster(store, names, key, wanted & SORT_ANY);
    if (wanted & COMPLETE_FACTIONS)
        g_ptr_array_extend(names, ledgers_names(store, ENTRY_FACTION, FALSE), NULL, NULL);
    if (wanted & COMPLETE_PLACES)
        g_ptr_array_extend(names, ledgers_names(store, ENTRY_PLACE, FALSE), NULL, NULL);
    if (wanted & COMPLETE_BATTLES)
        *more |= add_battles(store, names, key);
    return store_sound(store, NULL) ? names : arena_list(arena);
}

World campaign_completion_world(Arena *arena, const char *path)
{
    g_autoptr(Store) store = completion_open(arena, path, SYSTEMS);
    World world;
    if (store)
        world_load(store, &world);
    return store && store_sound(store, NULL) ? world : world_new(arena, SYSTEMS);
}
