#include "campaign/time/parties.h"

#include "campaign/names/labels.h"
#include "campaign/names/lookup.h"
#include "campaign/roster/load.h"
#include "campaign/time/today.h"
#include "store/bookmarks.h"
#include "store/fights.h"
#include "store/open_battles.h"
#include "store/sheets.h"

GPtrArray *campaign_party_dates(Campaign *campaign)
{
    return bookmarks_all(campaign->store);
}

GPtrArray *campaign_open_battles(Campaign *campaign)
{
    Store *store = campaign->store;
    GPtrArray *all = open_battles_all(store);
    Id current = all->len ? open_battle(store) : 0;
    for (guint i = 0; i < all->len; i++) {
        const Fight *fight = fights_load_bare(store, GPOINTER_TO_INT(all->pdata[i]));
        OpenBattle *open = all->pdata[i] = ARENA_NEW(campaign->arena, OpenBattle);
        *open = fight ? (OpenBattle){fight->battle->name,
                                     fight->party ? sheets_name(store, fight->party) : NULL,
                                     fight->battle->number,
                                     fight->round,
                                     fight->day,
                                     fight->battle->number == current}
                      : (OpenBattle){""};
    }
    return all;
}

/* Those of OpenBattle that `text` names exactly, by name or by number, or else unless `exactly`
 * whose names it begins. */
static GPtrArray *battles_meant(Campaign *campaign, const char *text, gboolean exactly)
{
    Arena *arena = campaign->arena;
    const char *key = name_key(arena, text);
    GPtrArray *exact = arena_list(arena);
    GPtrArray *begun = arena_list(arena);
    const GPtrArray *all = campaign_open_battles(campaign);
    FOR_EACH (OpenBattle, open, all) {
        if (label_same(campaign, open->name, text) ||
            g_str_equal(key + (*key == '#'), arena_printf(arena, "%d", open->number)))
            g_ptr_array_add(exact, open);
        else if (*key && name_begins(name_key(arena, open->name), key))
            g_ptr_array_add(begun, open);
    }
    return exact->len || exactly ? exact : begun;
}

/* 0 if it is refused. */
static Id find_open_battle(Campaign *campaign, const char *text, gboolean or_party, GError **error)
{
    const GPtrArray *meant = battles_meant(campaign, text, FALSE);
    if (meant->len == 1)
        return ((const OpenBattle *)meant->pdata[0])->number;
    const GPtrArray *choices = meant->len ? meant : campaign_open_battles(campaign);
    GPtrArray *names = arena_list(campaign->arena);
    FOR_EACH (const OpenBattle, open, choices)
        g_ptr_array_add(names, arena_printf(campaign->arena, "%s (#%d)", open->name, open->number));
    if (meant->len)
        return REJECT(error, "open_battle_ambiguous", text, names);
    return REJECT(error, "no_such_open_battle", text, or_party, names,
                  SUGGEST("party set", {NULL, text}, {NULL}));
}

gboolean campaign_visit_battle(Campaign *campaign, const char *name, GError **error)
{
    Id battle = find_open_battle(campaign, name, FALSE, error);
    open_battles_visit(campaign->store, battle);
    return battle != 0;
}

static gboolean take_up(Campaign *campaign, const Listing *party, GError **error)
{
    Store *store = campaign->store;
    World *world = campaign->world;
    Date day = bookmarks_day(store, party->id);
    open_battles_adopt(store, party->id);
    if (world->party)
        bookmarks_save(store, world->party, world->today);
    bookmarks_take_up(store, party->id);
    open_battles_choose(store, open_battle_of_party(store, party->id));
    world->party = party->id;
    world->party_name = party->name;
    return day == UNDATED || day == world->today || today_shift(campaign, day, NULL, error);
}

gboolean campaign_switch(Campaign *campaign, const char *name, gboolean *is_battle, GError **error)
{
    const Listing *exact = lookup_exact(campaign, name);
    const Listing *party = exact && exact->sort == SORT_PARTY ? exact : NULL;
    if (!party && battles_meant(campaign, name, TRUE)->len == 0)
        party = lookup_listing(campaign, name, SORT_PARTY, MATCH_ANY, NULL);
    *is_battle = !party;
    if (party)
        return take_up(campaign, party, error);
    Id battle = find_open_battle(campaign, name, TRUE, error);
    open_battles_choose(campaign->store, battle);
    return battle != 0;
}

gboolean campaign_pass_days(Campaign *campaign, int days, GError **error)
{
    const Fight *fight = require_fight(campaign, error);
    if (!fight)
        return FALSE;
    if (fight->lag == UNKNOWN)
        return REJECT(error, "battle_has_no_day", fight->battle->name,
                      SUGGEST("battle edit", {NULL, fight->battle->name}, {"date"}));
    Date day = calendar_add(&campaign->world->calendar,
                            bookmarks_day(campaign->store, fight->party), days, SPAN_DAYS);
    if (day == DATE_END)
        return REJECT(error, "past_last_year");
    if (!fight->party || fight->party == campaign->world->party)
        return today_advance(campaign, day, error);
    bookmarks_save(campaign->store, fight->party, day);
    return TRUE;
}
