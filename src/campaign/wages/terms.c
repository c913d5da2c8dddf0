#include "campaign/wages/terms.h"

#include "campaign/ledger/settle.h"
#include "campaign/roster/load.h"
#include "rules/wages.h"
#include "store/ledgers.h"
#include "store/sheets.h"
#include "store/wages.h"

/* Chooses the payday that the new terms count from. */
static void anchor(Campaign *campaign, WageTerms *terms, const WageTerms *last, const Wages *wages,
                   Date named)
{
    const Calendar *calendar = &campaign->world->calendar;
    named = calendar_first_day(calendar, named);
    if (named != UNDATED && named != last->payday && named != wages->next_payday) {
        terms->payday = named;
        /* One in the past is owed at once, but never for a time that has been counted. */
        terms->after = wages->last_payday;
    } else if (last->payday == UNDATED) {
        terms->payday = wages_payday(calendar, terms->set_on, terms->period, 1);
    } else {
        terms->payday = last->period == terms->period ? last->payday : wages->next_payday;
    }
}

static gboolean is_withheld(Campaign *campaign, const WageTerms *terms)
{
    const Entry *entry = terms->entry ? ledgers_entry(campaign->store, terms->entry) : NULL;
    return entry && entry_is_withheld(entry);
}

/* Secret terms need an entry to be revealed by. */
static void add_terms(Campaign *campaign, const Sheet *sheet, WageTerms *terms)
{
    if (!terms->entry && store_keeps_secret(campaign->store)) {
        Entry entry = {.date = terms->set_on,
                       .kind = ENTRY_WAGE,
                       .origin = ORIGIN_EDIT,
                       .value = terms->sum,
                       .strength = ledger_strength(campaign, sheet->id)};
        ledgers_add(campaign->store, sheet->id, &entry);
        terms->entry = entry.id;
    }
    wages_add_terms(campaign->store, sheet->id, terms);
}

void wage_terms_strike(Campaign *campaign, Sheet *sheet, const Entry *entry)
{
    if (!wages_strike_terms(campaign->store, entry))
        return;
    const GPtrArray *left = wages_terms(campaign->store, sheet->id);
    const WageTerms *last = left->len ? left->pdata[left->len - 1] : NULL;
    sheet->wage = last && last->payday ? (int)last->sum : UNKNOWN;
    sheets_save(campaign->store, sheet);
}

gboolean wage_terms_follow(Campaign *campaign, const Sheet *sheet, const WageChange *change,
                           GError **error)
{
    Date payday = change->payday;
    static const WageTerms unpaid = {0};
    Date today = campaign->world->today;
    const GPtrArray *earlier = wages_terms(campaign->store, sheet->id);
    const WageTerms *last = earlier->len ? earlier->pdata[earlier->len - 1] : &unpaid;
    WageTerms terms = {.set_on = today,
                       .after = today,
                       .period = settings_get(&campaign->world->settings, SET_WAGE_PERIOD),
                       .sum = MAX(sheet->wage, 0),
                       .same_sum = !change->new_sum && last->basis == BASIS_HEAD &&
                                   last->sum == sheet->wage,
                       .entry = change->entry};
    /* Saying in public what was secret is a change for the players. */
    gboolean tells =
        change->new_sum && !store_keeps_secret(campaign->store) && is_withheld(campaign, last);
    if (sheet->wage == UNKNOWN) {
        if (payday != UNDATED)
            return REJECT(error, "no_wage_no_payday", sheet->name);
        if (last->payday != UNDATED || tells)
            add_terms(campaign, sheet, &terms);
        return ledger_settle_wages(campaign, sheet, error);
    }
    if (today == UNDATED)
        return REJECT(error, "wage_needs_date", SUGGEST("date set", {NULL}));
    Wages wages = load_wages(campaign, sheet);
    anchor(campaign, &terms, last, &wages, payday);
    if (terms.payday == DATE_END || terms.payday == UNDATED)
        return REJECT(error, "next_payday_past", sheet->name);
    if (terms.sum != last->sum || terms.payday != last->payday || terms.period != last->period ||
        tells)
        add_terms(campaign, sheet, &terms);
    return ledger_settle_wages(campaign, sheet, error);
}
