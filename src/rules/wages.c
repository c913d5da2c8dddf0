#include "rules/wages.h"

#include "model/settings.h"

/* Paydays `first` up to just before `end`, under one set of terms. */
typedef struct {
    const WageTerms *terms;
    gint64 first, end;
} Run;

Date wages_payday(const Calendar *calendar, Date from, int period, gint64 count)
{
    if (period == PERIOD_MONTH)
        return calendar_add(calendar, from, count, SPAN_MONTHS);
    return calendar_add(calendar, from, count * period, SPAN_DAYS);
}

static Date payday(const Calendar *calendar, const WageTerms *terms, gint64 index)
{
    return wages_payday(calendar, terms->payday, terms->period, index);
}

/* How many paydays fall on or before `date`, by doubling and then halving. */
static gint64 paydays_by(const Calendar *calendar, const WageTerms *terms, Date date)
{
    gint64 low = 0;
    gint64 high = 0;
    while (payday(calendar, terms, high) <= date) {
        low = high + 1;
        high = 2 * high + 1;
    }
    while (low < high) {
        gint64 middle = (low + high) / 2;
        if (payday(calendar, terms, middle) <= date)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void add_run(GArray *runs, const Calendar *calendar, const WageTerms *terms, Date after,
                    Date until)
{
    Run run = {terms, paydays_by(calendar, terms, after), paydays_by(calendar, terms, until)};
    if (run.first < run.end)
        g_array_append_val(runs, run);
}

/* Adds the paydays of `terms` up to `until`, but for those on which he had left. */
static void add_runs(GArray *runs, const Calendar *calendar, const WageTerms *terms,
                     const GPtrArray *ledger, Date until)
{
    Date after = terms->after;
    gboolean serving = TRUE;
    FOR_EACH (const Entry, entry, ledger) {
        Date day = calendar_first_day(calendar, entry->date);
        if (serving && entry->kind == ENTRY_LEAVE) {
            add_run(runs, calendar, terms, after, MIN(day, until));
            serving = FALSE;
        } else if (!serving && entry->kind == ENTRY_TRANSFER) {
            after = MAX(after, day);
            serving = TRUE;
        }
    }
    if (serving)
        add_run(runs, calendar, terms, after, until);
}

/* Settles `run` out of `paid`, and adds the rest to `wages`. Returns the latest day on which a
 * wage of it that is still unpaid became overdue, or UNDATED. */
static Date settle(Wages *wages, const Calendar *calendar, const Run *run, Money *paid, Date today)
{
    const WageTerms *terms = run->terms;
    if (run->end - run->first > (MONEY_MOST - wages->earned) / terms->sum) {
        wages->too_large = TRUE;
        return UNDATED;
    }
    Money earned = (run->end - run->first) * terms->sum;
    Money settled = MIN(*paid, earned);
    *paid -= settled;
    wages->earned += earned;
    wages->last_payday = payday(calendar, terms, run->end - 1);
    if (settled == earned)
        return UNDATED;
    wages->owed += earned - settled;

    gint64 overdue_end = run->end - (payday(calendar, terms, run->end) > today);
    Money overdue = (overdue_end - run->first) * terms->sum - settled;
    if (overdue <= 0)
        return UNDATED;
    wages->overdue += overdue;
    Date became = payday(calendar, terms, overdue_end);
    /* A payday named in the past makes its wages overdue on the day that it is named. */
    return MAX(became, terms->set_on);
}

Wages wages_read(const Calendar *calendar, const GPtrArray *terms, const GPtrArray *ledger,
                 Date today)
{
    Wages wages = {0};
    if (terms->len == 0)
        return wages;
    g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(Run));
    for (guint i = 0; i < terms->len; i++) {
        const WageTerms *these = terms->pdata[i];
        Date until = i + 1 < terms->len ? ((const WageTerms *)terms->pdata[i + 1])->set_on : today;
        if (these->sum > 0)
            add_runs(runs, calendar, these, ledger, MIN(until, today));
    }

    Money paid = 0;
    Date last_check = UNDATED;
    gboolean departed = FALSE;
    FOR_EACH (const Entry, entry, ledger) {
        if (entry->kind == ENTRY_PAY)
            paid = MIN(paid + entry->value, MONEY_MOST);
        else if (entry->kind == ENTRY_NEGLECT)
            last_check = entry->date;
        else if (entry->kind == ENTRY_LEAVE || entry->kind == ENTRY_TRANSFER)
            departed = entry->kind == ENTRY_LEAVE;
    }
    for (guint i = 0; i < runs->len; i++)
        wages.neglect_due |=
            settle(&wages, calendar, &g_array_index(runs, Run, i), &paid, today) > last_check;
    wages.credit = paid;

    const WageTerms *present = terms->pdata[terms->len - 1];
    if (present->payday != UNDATED) {
        Date next = payday(calendar, present, paydays_by(calendar, present, today));
        wages.next_payday = next == DATE_END ? UNDATED : next;
        wages.next_sum = departed ? 0 : present->sum;
    }
    return wages;
}
