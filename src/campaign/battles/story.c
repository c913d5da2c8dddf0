#include "campaign/battles/story.h"

#include "campaign/roster/load.h"
#include "store/fights.h"
#include "store/sheets.h"

/* From each seat that the roster fills to its present name. */
static GHashTable *present_names(Campaign *campaign, const GPtrArray *events)
{
    GHashTable *names = arena_table(campaign->arena, NULL, NULL);
    FOR_EACH (const Event, event, events) {
        Id who = event->check ? event->check->who : event->who;
        if (who && sheets_exist(campaign->store, who))
            g_hash_table_insert(names, GINT_TO_POINTER(event->seat),
                                (char *)sheets_name(campaign->store, who));
    }
    return names;
}

static int longest_first(const void *a, const void *b)
{
    return (int)strlen(*(char *const *)b) - (int)strlen(*(char *const *)a);
}

static gboolean put_name(const GMatchInfo *match, GString *text, void *renamed)
{
    g_autofree char *old = g_match_info_fetch(match, 0);
    g_string_append(text, g_hash_table_lookup(renamed, old));
    return FALSE;
}

/* A name that has not changed is matched too where it holds one that has, so that the Red Pikes
 * stay as they are when the Pikes are renamed. */
static GRegex *names_pattern(Arena *arena, GHashTable *renamed, const GPtrArray *changed)
{
    GPtrArray *choices = arena_list(arena);
    GHashTableIter names;
    void *name = NULL;
    for (g_hash_table_iter_init(&names, renamed); g_hash_table_iter_next(&names, &name, NULL);) {
        gboolean matters = FALSE;
        FOR_EACH (const char, old, changed)
            matters |= strstr(name, old) != NULL;
        if (matters)
            g_ptr_array_add(choices, arena_keep(arena, g_regex_escape_string(name, -1)));
    }
    g_ptr_array_sort(choices, longest_first);
    g_ptr_array_add(choices, NULL);
    g_autofree char *any = g_strjoinv("|", (char **)choices->pdata);
    return g_regex_new(arena_printf(arena, "(?<!\\w)(%s)(?!\\w)", any), 0, 0, NULL);
}

static void rename_everyone(Campaign *campaign, const GPtrArray *events)
{
    Arena *arena = campaign->arena;
    GHashTable *names = present_names(campaign, events);
    GHashTable *renamed = arena_table(arena, g_str_hash, g_str_equal);
    GPtrArray *changed = arena_list(arena);
    FOR_EACH (Event, event, events) {
        const char *now = g_hash_table_lookup(names, GINT_TO_POINTER(event->seat));
        if (!event->name)
            continue;
        now = now ? now : event->name;
        if (g_hash_table_insert(renamed, (char *)event->name, (char *)now) &&
            !g_str_equal(now, event->name))
            g_ptr_array_add(changed, (char *)event->name);
        event->name = now;
    }
    g_autoptr(GRegex) pattern = changed->len ? names_pattern(arena, renamed, changed) : NULL;
    FOR_EACH (Event, event, events)
        if (pattern && event->text && event->kind != EVENT_ENDED)
            event->text = arena_keep(arena, g_regex_replace_eval(pattern, event->text, -1, 0, 0,
                                                                 put_name, renamed, NULL));
}

BattleStory *story_load(Campaign *campaign, Battle *battle)
{
    Arena *arena = campaign->arena;
    BattleStory *story = ARENA_NEW(arena, BattleStory);
    *story = (BattleStory){battle, fights_open_battle(campaign->store) == battle->number,
                           arena_list(arena), arena_table(arena, NULL, NULL)};
    GPtrArray *events = fights_events(campaign->store, battle->number);
    const Fight *fight = story->open ? load_fight(campaign) : NULL;
    if (fight)
        FOR_EACH (const Combatant, one, fight->combatants)
            g_ptr_array_add(events, combatant_ending(arena, fight, one));
    rename_everyone(campaign, events);
    FOR_EACH (Event, event, events) {
        if (event->kind == EVENT_ENDED)
            g_hash_table_insert(story->endings, GINT_TO_POINTER(event->seat), event);
        else
            g_ptr_array_add(story->events, event);
        if (event->kind == EVENT_TOLD)
            event->text = circumstances_reword(arena, event->text);
    }
    return story;
}
