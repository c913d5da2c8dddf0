#include "campaign/roster/party.h"

#include "campaign/names/lookup.h"
#include "store/names.h"
#include "store/sheets.h"

static Party *party_of(Campaign *campaign, Id id, const char *name)
{
    Party *party = ARENA_NEW(campaign->arena, Party);
    *party = (Party){name, sheets_party(campaign->store, id)};
    return party;
}

static gboolean same_sheet(const void *a, const void *b)
{
    return ((const Sheet *)a)->id == ((const Sheet *)b)->id;
}

Party *campaign_set_party(Campaign *campaign, const char *name, const GPtrArray *members,
                          GError **error)
{
    Sheet *party = sheet_new(campaign->arena, KIND_PARTY, name, campaign->world->system);
    const Listing *holder = lookup_exact(campaign, name);
    if (holder && holder->sort == SORT_PARTY)
        party = sheets_load(campaign->store, holder->id);
    if (!lookup_free(campaign, name, party->id, error))
        return NULL;
    GPtrArray *sheets = arena_list(campaign->arena);
    FOR_EACH (const char, member, members) {
        Sheet *sheet = lookup_sheet(campaign, member, SORT_ANY, MATCH_ACTIVE_FIRST, error);
        if (!sheet)
            return NULL;
        /* A party among the members stands for those whom it has now. */
        GPtrArray *meant = sheets_party(campaign->store, sheet->id);
        if (sheet->kind != KIND_PARTY)
            g_ptr_array_add(meant, sheet);
        FOR_EACH (Sheet, one, meant)
            if (!g_ptr_array_find_with_equal_func(sheets, one, same_sheet, NULL))
                g_ptr_array_add(sheets, one);
    }
    sheets_save(campaign->store, party);
    sheets_save_party(campaign->store, party->id, sheets);
    return party_of(campaign, party->id, party->name);
}

GPtrArray *campaign_parties(Campaign *campaign)
{
    GPtrArray *parties = arena_list(campaign->arena);
    const GPtrArray *listings = names_all(campaign->store, SORT_PARTY);
    FOR_EACH (const Listing, listing, listings)
        g_ptr_array_add(parties, party_of(campaign, listing->id, listing->name));
    return parties;
}
