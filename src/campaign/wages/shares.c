#include "campaign/wages/shares.h"

#include "campaign/context.h"
#include "campaign/ledger/amend.h"
#include "campaign/roster/load.h"
#include "campaign/roster/sheets.h"
#include "campaign/service/loyalty.h"
#include "rules/shares.h"
#include "store/sheets.h"

static const char *share_of(const Sheet *person, Id liege)
{
    if (person->share)
        return person->share;
    return liege ? "1/2" : "1";
}

GPtrArray *campaign_share(Campaign *campaign, Money sum, const GPtrArray *names, const char *note,
                          GError **error)
{
    Arena *arena = campaign->arena;
    const GPtrArray *people = roster_named(campaign, names, SORT_PERSON, error);
    if (!people)
        return NULL;
    GPtrArray *sharers = arena_list(arena);
    GHashTable *by_id = arena_table(arena, NULL, NULL);
    g_autofree Id *lieges = g_new0(Id, people->len + 1);
    FOR_EACH (const Sheet, person, people) {
        Sharer *sharer = ARENA_NEW(arena, Sharer);
        sharer->name = person->name;
        lieges[person_at] = load_service(campaign, person->id, DATE_END).liege;
        sharer->liege_name =
            lieges[person_at] ? sheets_name(campaign->store, lieges[person_at]) : NULL;
        if (!share_parse(share_of(person, lieges[person_at]), &sharer->share, error))
            return NULL;
        if (person->status != STATUS_ACTIVE)
            campaign_warn(campaign, "not_active_warning", person->name, STATUSES[person->status]);
        g_ptr_array_add(sharers, sharer);
        g_hash_table_insert(by_id, GINT_TO_POINTER(person->id), sharer);
    }
    FOR_EACH (Sharer, sharer, sharers)
        sharer->liege = g_hash_table_lookup(by_id, GINT_TO_POINTER(lieges[sharer_at]));
    if (!shares_divide(sum, sharers, error))
        return NULL;
    GPtrArray *portions = arena_list(arena);
    FOR_EACH (Sheet, person, people) {
        Portion *portion = ARENA_NEW(arena, Portion);
        *portion = (Portion){person->name, ((const Sharer *)sharers->pdata[person_at])->amount,
                             share_of(person, lieges[person_at])};
        g_ptr_array_add(portions, portion);
        if (!lieges[person_at] || portion->amount == 0)
            continue;
        Entry gift = {.date = campaign->world->today,
                      .kind = ENTRY_GIFT,
                      .value = portion->amount,
                      .note = note ? note : campaign_words(campaign, "note_share")};
        if (!amend_with(campaign, person, &gift, error))
            return NULL;
        loyalty_soothe(campaign, person, &gift);
        portion->entry = entry_id(arena, &gift);
    }
    return portions;
}
