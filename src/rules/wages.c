#include "rules/wages.h"

#include "model/settings.h"
#include "rules/ledger.h"

/* Paydays `first` up to just before `end`, under one set of terms. */
typedef struct {
    const WageTerms *terms;
    gint64 first, end;
    Money each;
} Run;

/* Whom there is to pay, after `day`. */
typedef struct {
    Date day;
    gboolean serving;
    int heads;
} Muster;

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

/* A captive's wage runs on. */
static int heads_of(const Sheet *sheet)
{
    if (sheet->status != STATUS_ACTIVE && sheet->status != STATUS_CAPTURED)
        return 0;
    return sheet->kind == KIND_UNIT ? sheet->size : 1;
}

/* Of Muster: how things stood at first, and then each change. */
static GArray *read_rolls(const Calendar *calendar, Kind kind, const GPtrArray *ledger)
{
    GArray *rolls = g_array_new(FALSE, FALSE, sizeof(Muster));
    Sheet sheet = {.kind = kind};
    LedgerWalk walk = ledger_walk(ledger, &sheet);
    Muster last = {UNDATED, TRUE, heads_of(&sheet)};
    g_array_append_val(rolls, last);
    FOR_EACH (const Entry, entry, ledger) {
        ledger_step(&walk, entry);
        Muster roll = {calendar_first_day(calendar, entry->date), last.serving, heads_of(&sheet)};
        if (entry->kind == ENTRY_LEAVE || entry->kind == ENTRY_TRANSFER)
            roll.serving = entry->kind == ENTRY_TRANSFER;
        if (roll.serving != last.serving || roll.heads != last.heads)
            g_array_append_val(rolls, roll);
        last = roll;
    }
    return rolls;
}

static Money bill(const WageTerms *terms, const Muster *roll)
{
    return roll->serving * terms->sum * (terms->basis == BASIS_WHOLE ? 1 : roll->heads);
}

/* Adds the paydays of `terms` up to `until` that cost anything, and returns the last of them all.
 */
static Date add_runs(GArray *runs, const Calendar *calendar, const WageTerms *terms,
                     const GArray *rolls, Date until)
{
    const Muster *roll = &g_array_index(rolls, Muster, 0);
    const Muster *last = roll + rolls->len - 1;
    gint64 start = paydays_by(calendar, terms, terms->after);
    gint64 end = paydays_by(calendar, terms, until);
    for (gint64 first = start, next = 0; first < end; first = next) {
        Date day = payday(calendar, terms, first);
        while (roll < last && roll[1].day < day)
            roll++;
        next = roll < last ? paydays_by(calendar, terms, MIN(roll[1].day, until)) : end;
        Run run = {terms, first, next, bill(terms, roll)};
        if (run.each > 0)
            g_array_append_val(runs, run);
    }
    return start < end ? payday(calendar, terms, end - 1) : UNDATED;
}

/* Settles `earned`, of which `late` has been due too long, out of `paid`, and adds the rest to
 * `wages`. Returns whether any of it is overdue. */
static gboolean settle(Wages *wages, Money earned, Money late, Money *paid)
{
    Money settled = MIN(*paid, earned);
    *paid -= settled;
    wages->earned += earned;
    wages->owed += earned - settled;
    wages->overdue += MAX(late - settled, 0);
    return late > settled;
}

/* Returns the latest day on which a wage of `run` that is still unpaid became overdue, or UNDATED.
 */
static Date settle_run(Wages *wages, const Calendar *calendar, const Run *run, Money *paid,
                       Date today)
{
    const WageTerms *terms = run->terms;
    if (run->end - run->first > (MONEY_MOST - wages->earned) / run->each) {
        wages->too_large = TRUE;
        return UNDATED;
    }
    gint64 overdue_end = run->end - (payday(calendar, terms, run->end) > today);
    if (!settle(wages, (run->end - run->first) * run->each, (overdue_end - run->first) * run->each,
                paid))
        return UNDATED;
    /* A payday named in the past makes its wages overdue on the day that it is named. */
    Date became = payday(calendar, terms, overdue_end);
    return MAX(became, terms->set_on);
}

/* The debts that were taken over in a merge, and are overdue by now or are not, as `late` says. */
static void settle_debts(Wages *wages, const Calendar *calendar, const GPtrArray *ledger,
                         gboolean late, Money *paid, Date today)
{
    FOR_EACH (const Entry, entry, ledger) {
        if (entry->kind != ENTRY_DEBT || entry->value <= 0)
            continue;
        Date from = calendar_first_day(calendar, entry->date);
        if ((calendar_add(calendar, from, MAX(entry->days, 0), SPAN_DAYS) <= today) != late)
            continue;
        wages->too_large |= entry->value > MONEY_MOST - wages->earned;
        if (!wages->too_large)
            settle(wages, entry->value, late ? entry->value : 0, paid);
    }
}

/* What the paydays up to `day` brought, or MONEY_MOST if that is less. */
static Money earned_by(const Calendar *calendar, const GArray *runs, Date day)
{
    Money earned = 0;
    for (guint i = 0; i < runs->len; i++) {
        const Run *run = &g_array_index(runs, Run, i);
        if (payday(calendar, run->terms, run->first) > day)
            continue;
        gint64 end = payday(calendar, run->terms, run->end - 1) <= day
                         ? run->end
                         : paydays_by(calendar, run->terms, day);
        earned += MIN(end - run->first, (MONEY_MOST - earned) / run->each) * run->each;
    }
    return earned;
}

/* What has been paid, handed over or forgiven. Forgiveness covers only what was owed on its day,
 * so a correction never turns it into a credit. */
static Money count_settled(const Calendar *calendar, const GArray *runs, const GPtrArray *ledger)
{
    Money settled = 0;
    Money taken_over = 0;
    FOR_EACH (const Entry, entry, ledger) {
        if (entry->kind == ENTRY_DEBT && entry->value > 0) {
            taken_over = MIN(taken_over + entry->value, MONEY_MOST);
        } else if (entry->kind == ENTRY_PAY || entry->kind == ENTRY_DEBT) {
            settled = MIN(settled + ABS(entry->value), MONEY_MOST);
        } else if (entry->kind == ENTRY_FORGIVE) {
            Money owed = earned_by(calendar, runs, entry->date) + taken_over - settled;
            settled += CLAMP(owed, 0, entry->value);
        }
    }
    return settled;
}

Wages wages_read(const Calendar *calendar, Kind kind, const GPtrArray *terms,
                 const GPtrArray *ledger, Date today)
{
    Wages wages = {0};
    if (terms->len == 0)
        return wages;
    g_autoptr(GArray) rolls = read_rolls(calendar, kind, ledger);
    g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(Run));
    for (guint i = 0; i < terms->len; i++) {
        const WageTerms *these = terms->pdata[i];
        Date until = i + 1 < terms->len ? ((const WageTerms *)terms->pdata[i + 1])->set_on : today;
        Date last =
            these->sum > 0 ? add_runs(runs, calendar, these, rolls, MIN(until, today)) : UNDATED;
        wages.last_payday = MAX(wages.last_payday, last);
    }

    Money paid = count_settled(calendar, runs, ledger);
    Date last_check = UNDATED;
    FOR_EACH (const Entry, entry, ledger)
        if (entry->kind == ENTRY_NEGLECT)
            last_check = entry->date;
    settle_debts(&wages, calendar, ledger, TRUE, &paid, today);
    for (guint i = 0; i < runs->len; i++)
        wages.neglect_due |=
            settle_run(&wages, calendar, &g_array_index(runs, Run, i), &paid, today) > last_check;
    settle_debts(&wages, calendar, ledger, FALSE, &paid, today);
    wages.credit = paid;

    const WageTerms *present = terms->pdata[terms->len - 1];
    if (present->payday != UNDATED) {
        Date next = payday(calendar, present, paydays_by(calendar, present, today));
        wages.next_payday = next == DATE_END ? UNDATED : next;
        wages.next_sum = bill(present, &g_array_index(rolls, Muster, rolls->len - 1));
    }
    return wages;
}
