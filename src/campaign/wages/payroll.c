#include "campaign/wages/payroll.h"

#include "campaign/ledger/postings.h"
#include "campaign/ledger/settle.h"
#include "campaign/names/lookup.h"
#include "campaign/roster/load.h"
#include "campaign/service/loyalty.h"
#include "store/ledgers.h"
#include "store/sheets.h"

/* A unit's leader, or the liege whom a henchman serves or served last. */
static Id last_superior(Campaign *campaign, const Sheet *sheet)
{
    Id superior = sheet->leader;
    const GPtrArray *ledger = sheet->kind == KIND_PERSON
                                  ? ledgers_service(campaign->store, sheet->id)
                                  : arena_list(campaign->arena);
    FOR_EACH (const Entry, entry, ledger)
        if (entry->liege && (!superior || entry->date <= campaign->world->today))
            superior = entry->liege;
    return superior;
}

static int by_liege(const void *a, const void *b, void *arena)
{
    const char *first = (*(Earner *const *)a)->liege;
    const char *second = (*(Earner *const *)b)->liege;
    if (!first || !second)
        return !first - !second;
    return strcmp(name_key(arena, first), name_key(arena, second));
}

GPtrArray *campaign_payroll(Campaign *campaign, const char *employer, GError **error)
{
    const Listing *only =
        employer ? lookup_listing(campaign, employer, SORT_PERSON, MATCH_ANY, error) : NULL;
    if (employer && !only)
        return NULL;
    GPtrArray *payroll = arena_list(campaign->arena);
    const GPtrArray *sheets = sheets_with_wages(campaign->store);
    FOR_EACH (Sheet, sheet, sheets) {
        Earner *earner = ARENA_NEW(campaign->arena, Earner);
        *earner = (Earner){.sheet = sheet, .wages = load_wages(campaign, sheet, DATE_END)};
        if (earner->wages.owed == 0 &&
            (earner->wages.next_sum == 0 || lookup_exact(campaign, sheet->name)->ahead))
            continue;
        Id superior = last_superior(campaign, sheet);
        Id payer = sheet->employer ? sheet->employer : posting_top(campaign, superior, DATE_END);
        earner->liege = superior ? sheets_name(campaign->store, superior) : NULL;
        earner->employer = payer ? sheets_name(campaign->store, payer) : NULL;
        if (!only || only->id == payer)
            g_ptr_array_add(payroll, earner);
    }
    g_ptr_array_sort_with_data(payroll, by_liege, campaign->arena);
    return payroll;
}

static gboolean pay(Campaign *campaign, Sheet *sheet, Money sum, const PayOrder *order,
                    GPtrArray *payments, GError **error)
{
    if (sum == 0)
        return TRUE;
    gboolean check_was_due = load_wages(campaign, sheet, DATE_END).neglect_due;
    Entry entry = {
        .date = campaign->world->today, .kind = order->kind, .value = sum, .note = order->note};
    ledgers_add(campaign->store, sheet->id, &entry);
    if (order->kind == ENTRY_GIFT)
        loyalty_soothe(campaign, sheet, &entry);
    if (!ledger_settle(campaign, sheet, error))
        return FALSE;
    Wages wages = load_wages(campaign, sheet, DATE_END);
    Payment *payment = ARENA_NEW(campaign->arena, Payment);
    *payment =
        (Payment){sheet->name, sum, wages.owed, wages.overdue, entry_id(campaign->arena, &entry)};
    g_ptr_array_add(payments, payment);
    if (check_was_due && !wages.neglect_due)
        campaign_tell(campaign, "no_longer_due", sheet->name);
    return TRUE;
}

/* Why what is owed today cannot be paid now: the first later payment after which less is left. */
static const Notice *settled_later(Campaign *campaign, const Sheet *sheet, const Wages *wages)
{
    const GPtrArray *later = ledgers_ahead(campaign->store, sheet->id, campaign->world->today, -1);
    const Entry *payment = NULL;
    FOR_EACH (const Entry, entry, later) {
        if (entry->kind != ENTRY_PAY && entry->kind != ENTRY_FORGIVE)
            continue;
        payment = entry;
        if (load_wages_afresh(campaign, sheet, entry->date).owed < wages->owed)
            break;
    }
    return NOTICE_NEW(campaign->arena, "settled_later", sheet->name, MONEY(wages->owed),
                      MONEY(wages->paid_later), wages->paid_later == wages->owed,
                      ENTRY_ID(payment ? payment->id : 0),
                      campaign_day(campaign, payment ? payment->date : UNDATED),
                      SUGGEST("strike", {NULL, DIGITS("e", payment ? payment->id : 0)}));
}

static gboolean pay_one(Campaign *campaign, const PayOrder *order, GPtrArray *payments,
                        GError **error)
{
    gboolean gift = order->kind == ENTRY_GIFT;
    Sheet *sheet =
        lookup_sheet(campaign, order->name, gift ? SORT_FIGHTER : SORT_FOLLOWER | SORT_DEPARTED,
                     MATCH_ANY, error);
    const Listing *leader =
        sheet ? NULL : lookup_listing(campaign, order->name, SORT_FIGHTER, MATCH_ANY, NULL);
    if (leader) {
        g_clear_error(error);
        return REJECT(error, "leader_earns_no_wage", leader->name,
                      SUGGEST("pay", {"employer", leader->name}));
    }
    if (!sheet)
        return FALSE;
    Wages wages = load_wages(campaign, sheet, DATE_END);
    Money owed = wages.owed - wages.paid_later;
    if (!gift && wages.paid_later && (owed == 0 || order->amount > owed))
        return REJECT(error, "refused_because", settled_later(campaign, sheet, &wages));
    if (!gift && wages.paid_later)
        campaign_tell(campaign, "told_because", settled_later(campaign, sheet, &wages));
    if (order->amount == 0)
        return REJECT(error, "nothing_paid", ABOUT(gift ? "gift" : "amount"), gift);
    if (order->amount > owed && !gift)
        return REJECT(error, "more_than_owed", sheet->name, owed, MONEY(owed),
                      order->kind == ENTRY_PAY);
    return pay(campaign, sheet, order->amount == UNKNOWN ? owed : order->amount, order, payments,
               error);
}

GPtrArray *campaign_pay(Campaign *campaign, const PayOrder *order, GError **error)
{
    GPtrArray *payments = arena_list(campaign->arena);
    if (order->name)
        return pay_one(campaign, order, payments, error) ? payments : NULL;
    const Listing *liege =
        order->liege ? lookup_listing(campaign, order->liege, SORT_PERSON, MATCH_ANY, error) : NULL;
    const GPtrArray *payroll =
        order->liege && !liege ? NULL : campaign_payroll(campaign, order->employer, error);
    if (!payroll)
        return NULL;
    GPtrArray *further = arena_list(campaign->arena);
    const Notice *refusal = NULL;
    FOR_EACH (const Earner, earner, payroll) {
        gboolean wanted = !liege || g_strcmp0(earner->liege, liege->name) == 0;
        if (wanted && earner->wages.paid_later) {
            refusal = settled_later(campaign, earner->sheet, &earner->wages);
            campaign_tell(campaign, "told_because", refusal);
        }
        if (wanted && !pay(campaign, earner->sheet, earner->wages.owed - earner->wages.paid_later,
                           order, payments, error))
            return NULL;
        if (!wanted && earner->wages.owed && g_strcmp0(earner->employer, liege->name) == 0)
            g_ptr_array_add(further, (char *)earner->sheet->name);
    }
    if (refusal && payments->len == 0)
        return REJECT_NULL(error, "refused_because", refusal);
    if (liege && further->len)
        campaign_tell(campaign, "others_still_owed", liege->name, further,
                      SUGGEST("pay", {"employer", liege->name}));
    return payments;
}
