#include "campaign/roster/payroll.h"

#include "campaign/internal/load.h"
#include "campaign/internal/lookup.h"
#include "store/ledgers.h"
#include "store/sheets.h"

#include <string.h>

/* A unit's leader, or the liege whom a henchman serves or served last. */
static Id employer_of(Campaign *campaign, const Sheet *sheet)
{
    Id employer = sheet->leader;
    const GPtrArray *ledger = ledgers_load(campaign->store, sheet->id);
    FOR_EACH (const Entry, entry, ledger)
        if (entry->liege)
            employer = entry->liege;
    return employer;
}

static int by_liege(const void *a, const void *b, void *arena)
{
    const char *first = (*(Earner *const *)a)->liege;
    const char *second = (*(Earner *const *)b)->liege;
    if (!first || !second)
        return !first - !second;
    return strcmp(name_key(arena, first), name_key(arena, second));
}

GPtrArray *campaign_payroll(Campaign *campaign)
{
    GPtrArray *payroll = arena_list(campaign->arena);
    const GPtrArray *sheets = sheets_with_wages(campaign->store);
    FOR_EACH (Sheet, sheet, sheets) {
        Earner *earner = ARENA_NEW(campaign->arena, Earner);
        *earner = (Earner){.sheet = sheet, .wages = load_wages(campaign, sheet)};
        if (earner->wages.owed == 0 && earner->wages.next_sum == 0)
            continue;
        Id employer = employer_of(campaign, sheet);
        earner->liege = employer ? sheets_name(campaign->store, employer) : NULL;
        g_ptr_array_add(payroll, earner);
    }
    g_ptr_array_sort_with_data(payroll, by_liege, campaign->arena);
    return payroll;
}

static void pay(Campaign *campaign, const Sheet *sheet, Money sum, const char *note,
                GPtrArray *payments)
{
    if (sum == 0)
        return;
    gboolean owed_check = load_wages(campaign, sheet).neglect_due;
    Entry entry = {.date = campaign->world->today, .kind = ENTRY_PAY, .value = sum, .note = note};
    ledgers_add(campaign->store, sheet->id, &entry);
    Wages wages = load_wages(campaign, sheet);
    Payment *payment = ARENA_NEW(campaign->arena, Payment);
    *payment = (Payment){sheet->name, sum, wages.owed, wages.overdue};
    g_ptr_array_add(payments, payment);
    if (owed_check && !wages.neglect_due)
        campaign_tell(campaign, "%s is no longer due a check for neglect.", sheet->name);
}

static gboolean pay_one(Campaign *campaign, const PayOrder *order, GPtrArray *payments,
                        GError **error)
{
    const Sheet *sheet =
        lookup_sheet(campaign, order->name, SORT_FOLLOWER | SORT_DEPARTED, MATCH_ANY, error);
    if (!sheet)
        return FALSE;
    Money owed = load_wages(campaign, sheet).owed;
    if (order->amount == 0)
        return REFUSE(error, "--amount 0 pays nothing; leave it out to pay all that is owed");
    if (order->amount > owed)
        return REFUSE(error, "%s is owed %s, and cannot be paid more than that", sheet->name,
                      owed ? money_text(campaign->arena, owed) : "nothing");
    pay(campaign, sheet, order->amount == UNKNOWN ? owed : order->amount, order->note, payments);
    return TRUE;
}

GPtrArray *campaign_pay(Campaign *campaign, const PayOrder *order, GError **error)
{
    GPtrArray *payments = arena_list(campaign->arena);
    if (order->name)
        return pay_one(campaign, order, payments, error) ? payments : NULL;
    const Listing *liege =
        order->liege ? lookup_listing(campaign, order->liege, SORT_PERSON, MATCH_ANY, error) : NULL;
    if (order->liege && !liege)
        return NULL;
    const GPtrArray *payroll = campaign_payroll(campaign);
    FOR_EACH (const Earner, earner, payroll)
        if (!liege || g_strcmp0(earner->liege, liege->name) == 0)
            pay(campaign, earner->sheet, earner->wages.owed, order->note, payments);
    return payments;
}
