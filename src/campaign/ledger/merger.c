#include "campaign/ledger/merger.h"

#include "campaign/roster/load.h"
#include "rules/ledger.h"
#include "store/ledgers.h"
#include "store/wages.h"

static int days_between(const Calendar *calendar, Date from, Date to)
{
    if (to == DATE_END)
        return UNTIL_HEALED;
    return from == UNDATED
               ? 1
               : (int)MAX(calendar_day_number(calendar, to) - calendar_day_number(calendar, from),
                          0);
}

static gboolean pass_men(Campaign *campaign, const GPtrArray *set, const Entry *merged)
{
    FOR_EACH (Entry, entry, set) {
        if (entry->kind != ENTRY_ABSORBED || entry->value == -merged->value)
            continue;
        entry->value = -merged->value;
        ledgers_correct(campaign->store, entry);
        return TRUE;
    }
    return FALSE;
}

static gboolean pass_wounds(Campaign *campaign, const GPtrArray *ledger, const GPtrArray *set,
                            Entry *merged)
{
    const Calendar *calendar = &campaign->world->calendar;
    GPtrArray *before = arena_list(campaign->arena);
    while (ledger->pdata[before->len] != merged)
        g_ptr_array_add(before, ledger->pdata[before->len]);
    const GPtrArray *wounds = ledger_wounds(campaign->arena, calendar, before, merged->date);
    gint64 missing = 0;
    FOR_EACH (const Wound, wound, wounds)
        missing += wound->men;
    FOR_EACH (const Entry, entry, set)
        missing -= entry->wounded;
    if (missing == 0)
        return FALSE;
    FOR_EACH (const Entry, entry, set)
        if (entry->kind == ENTRY_WOUNDS)
            ledgers_strike(campaign->store, entry);
    FOR_EACH (const Wound, wound, wounds)
        ledgers_add_with(campaign->store, merged->other,
                         &(Entry){.date = merged->date,
                                  .kind = ENTRY_WOUNDS,
                                  .other = merged->who,
                                  .wounded = wound->men,
                                  .days = days_between(calendar, merged->date, wound->until)},
                         merged);
    return TRUE;
}

/* A negative `sum` is a credit. */
static void pass_sum(Campaign *campaign, Entry *merged, Money sum, int days)
{
    if (sum == 0)
        return;
    Entry debt = {.date = merged->date,
                  .kind = ENTRY_DEBT,
                  .other = merged->other,
                  .value = -sum,
                  .days = days,
                  .strength = merged->strength};
    ledgers_add_with(campaign->store, merged->who, &debt, merged);
    debt.other = merged->who;
    debt.value = sum;
    ledgers_add_with(campaign->store, merged->other, &debt, merged);
    /* Whoever has terms is on the payroll, even if they bring nothing. */
    if (wages_terms(campaign->store, merged->other)->len == 0)
        wages_add_terms(campaign->store, merged->other,
                        &(WageTerms){.set_on = merged->date, .after = merged->date});
}

static gboolean pass_debts(Campaign *campaign, const Sheet *unit, const GPtrArray *ledger,
                           Entry *merged)
{
    /* A unit that has been raised again keeps its own account. */
    FOR_EACH (const Entry, entry, ledger)
        if (entry->date >= merged->date &&
            (entry->date > merged->date || entry->position > merged->position) && entry->strength)
            return FALSE;
    Wages wages = load_wages_afresh(campaign, unit);
    pass_sum(campaign, merged, wages.overdue, 0);
    pass_sum(campaign, merged, wages.owed - wages.overdue,
             wages.next_payday
                 ? days_between(&campaign->world->calendar, merged->date, wages.next_payday)
                 : 0);
    pass_sum(campaign, merged, -wages.credit, 0);
    return wages.owed || wages.credit;
}

gboolean merger_follow(Campaign *campaign, const Sheet *unit, const GPtrArray *ledger,
                       Entry *merged)
{
    const GPtrArray *set = ledgers_set(campaign->store, merged);
    gboolean men = pass_men(campaign, set, merged);
    gboolean wounds = pass_wounds(campaign, ledger, set, merged);
    return pass_debts(campaign, unit, ledger, merged) || men || wounds;
}
