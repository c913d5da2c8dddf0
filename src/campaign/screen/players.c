#include "campaign/screen/players.h"

#include "campaign/context.h"
#include "campaign/ledger/postings.h"
#include "campaign/players/view.h"
#include "store/battles.h"
#include "store/names.h"
#include "store/players.h"
#include "store/sheets.h"

enum { MOST_BATTLES = 8 };

PlayersPage *campaign_players_page(Campaign *campaign)
{
    Arena *arena = campaign->arena;
    const GPtrArray *latest = players_latest_battles(campaign->store, MOST_BATTLES);
    PlayersPage *page = ARENA_NEW(arena, PlayersPage);
    *page = (PlayersPage){players_view(campaign, latest), arena_table(arena, NULL, NULL),
                          arena_list(arena), arena_list(arena)};
    if (page->fight) {
        FOR_EACH (Combatant, one, page->fight->combatants)
            if (one->who && posting_is_players(campaign, one->who, DATE_END))
                g_hash_table_add(page->own, one);
        return page;
    }
    const GPtrArray *listings = names_all(campaign->store, SORT_FIGHTER);
    FOR_EACH (const Listing, listing, listings)
        if (listing->active && posting_is_players(campaign, listing->id, DATE_END))
            g_ptr_array_add(page->roster, sheets_load(campaign->store, listing->id));
    for (guint i = 0; i < latest->len; i++)
        g_ptr_array_add(page->battles,
                        battles_load(campaign->store, GPOINTER_TO_INT(latest->pdata[i])));
    return page;
}
