#include "troops.h"

#include "rules/wages.h"

static const Calendar *calendar;
static GPtrArray *terms, *ledger;

static void set_wage(Date on, Date first_payday, int period, Money sum)
{
    WageTerms *these = ARENA_NEW(arena, WageTerms);
    *these = (WageTerms){on, terms->len ? on : UNDATED, first_payday, period, sum};
    g_ptr_array_add(terms, these);
}

static void start_wage(const char *in, Date on, Date first_payday, int period, Money sum)
{
    calendar = calendar_named(in);
    terms = arena_list(arena);
    ledger = arena_list(arena);
    set_wage(on, first_payday, period, sum);
}

/* 100 a month, from the last of January in a leap year. */
static void start_monthly(void)
{
    start_wage("gregorian", date_of("2023-12-31"), date_of("2024-01-31"), PERIOD_MONTH, 100);
}

static Wages on(const char *day)
{
    return wages_read(calendar, KIND_PERSON, terms, ledger, date_of(day));
}

#define assert_owes(day, sum, late)                                                                \
    (assert_int_equal(on(day).owed, sum), assert_int_equal(on(day).overdue, late))

TEST_FRESH(paydays_count_from_the_first)
{
    start_monthly();
    assert_owes("2024-01-30", 0, 0);
    assert_owes("2024-01-31", 100, 0);
    assert_owes("2024-02-28", 100, 0);
    assert_owes("2024-02-29", 200, 100);
    assert_owes("2024-03-30", 200, 100);
    assert_owes("2024-03-31", 300, 200);
    assert_int_equal(on("2024-02-29").next_payday, date_of("2024-03-31"));
    assert_int_equal(on("2024-03-30").last_payday, date_of("2024-02-29"));
}

TEST_FRESH(payments_settle_the_oldest_debt_first)
{
    start_monthly();
    ledger_add(ledger, date_of("2024-03-31"), ENTRY_PAY, 0, 199);
    assert_owes("2024-03-31", 101, 1);
    ledger_add(ledger, date_of("2024-03-31"), ENTRY_PAY, 0, 1);
    assert_owes("2024-03-31", 100, 0);
}

TEST_FRESH(the_wage_as_it_then_stands_is_owed)
{
    start_monthly();
    set_wage(date_of("2024-01-31"), date_of("2024-01-31"), PERIOD_MONTH, 250);
    assert_owes("2024-01-31", 100, 0);
    assert_owes("2024-02-29", 350, 100);
}

TEST_FRESH(a_stopped_wage_still_becomes_overdue)
{
    start_monthly();
    set_wage(date_of("2024-02-10"), UNDATED, PERIOD_MONTH, 0);
    assert_owes("2024-02-28", 100, 0);
    assert_owes("2024-02-29", 100, 100);
    assert_owes("2030-01-01", 100, 100);
    assert_int_equal(on("2024-02-28").next_payday, UNDATED);
}

TEST_FRESH(nothing_accrues_to_the_departed)
{
    start_monthly();
    ledger_add(ledger, date_of("2024-02-10"), ENTRY_LEAVE, 0, 0);
    assert_owes("2024-06-01", 100, 100);
    assert_int_equal(on("2024-06-01").next_sum, 0);
    ledger_add(ledger, date_of("2024-06-01"), ENTRY_TRANSFER, 1, UNKNOWN);
    assert_owes("2024-06-30", 200, 100);
}

TEST_FRESH(one_neglect_check_for_what_has_newly_become_overdue)
{
    start_monthly();
    assert_false(on("2024-02-28").neglect_due);
    assert_true(on("2024-02-29").neglect_due);
    ledger_add(ledger, date_of("2024-02-29"), ENTRY_NEGLECT, 0, TRUE);
    assert_false(on("2024-03-30").neglect_due);
    assert_true(on("2024-03-31").neglect_due);
    ledger_add(ledger, date_of("2024-03-31"), ENTRY_PAY, 0, 200);
    assert_false(on("2024-03-31").neglect_due);
}

TEST_FRESH(a_payday_named_in_the_past_is_owed_at_once)
{
    start_wage("gregorian", date_of("2024-01-20"), date_of("2024-01-01"), 7, 100);
    ledger_add(ledger, date_of("2024-01-18"), ENTRY_NEGLECT, 0, TRUE);
    assert_owes("2024-01-20", 300, 200);
    assert_true(on("2024-01-20").neglect_due);
}

TEST_FRESH(ages_are_counted_and_never_overflow)
{
    /* 400 Gregorian years have 146,097 days. */
    start_wage("gregorian", date_of("0-1-1"), date_of("0-1-2"), 1, 1);
    assert_owes("80000-01-01", 200 * 146097, 200 * 146097 - 1);
    assert_int_equal(on("99999-12-31").next_payday, UNDATED);
    start_wage("gregorian", date_of("0-1-1"), date_of("0-1-2"), 1, MONEY_MOST / 2);
    assert_false(on("0-1-3").too_large);
    assert_true(on("0-1-4").too_large);
}

/* A clerk who turns each page of the calendar, against one reading after any number of days. */
static void compare_with_a_clerk(GRand *random, const char *in)
{
    Date today = date_make(g_rand_int_range(random, -2, 2), 1, g_rand_int_range(random, 1, 8));
    int period = g_rand_boolean(random) ? PERIOD_MONTH : g_rand_int_range(random, 1, 40);
    Date first =
        calendar_add(calendar_named(in), today, g_rand_int_range(random, 1, 40), SPAN_DAYS);
    Money sum = 1000;
    start_wage(in, today, first, period, sum);
    Money owed_now = 0;
    Money overdue = 0;
    int paydays = 0;
    for (int day = 0; day < 400; day++) {
        today = calendar_add(calendar, today, 1, SPAN_DAYS);
        if (today == calendar_add(calendar, first, (gint64)paydays * MAX(period, 1),
                                  period ? SPAN_DAYS : SPAN_MONTHS)) {
            paydays++;
            overdue = owed_now;
            owed_now += sum;
        }
        int event = g_rand_int_range(random, 0, 60);
        if (event == 0) {
            sum = (Money)g_rand_int_range(random, 0, 4) * 333;
            set_wage(today, first, period, sum);
        } else if (event == 1 && owed_now) {
            Money paid = g_rand_int_range(random, 1, (int)owed_now + 1);
            ledger_add(ledger, today, ENTRY_PAY, 0, paid);
            owed_now -= paid;
            overdue = MAX(overdue - paid, 0);
        }
        if (event < 12) {
            Wages wages = wages_read(calendar, KIND_PERSON, terms, ledger, today);
            assert_int_equal(wages.owed, owed_now);
            assert_int_equal(wages.overdue, overdue);
        }
    }
}

TEST_FRESH(a_year_at_once_owes_the_same_as_day_by_day)
{
    static const char *const names[] = {"gregorian", "harptos", "greyhawk"};
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    for (int i = 0; i < 45; i++)
        compare_with_a_clerk(random, names[i % 3]);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(paydays_count_from_the_first),
              cmocka_unit_test(payments_settle_the_oldest_debt_first),
              cmocka_unit_test(the_wage_as_it_then_stands_is_owed),
              cmocka_unit_test(a_stopped_wage_still_becomes_overdue),
              cmocka_unit_test(nothing_accrues_to_the_departed),
              cmocka_unit_test(one_neglect_check_for_what_has_newly_become_overdue),
              cmocka_unit_test(a_payday_named_in_the_past_is_owed_at_once),
              cmocka_unit_test(ages_are_counted_and_never_overflow),
              cmocka_unit_test(a_year_at_once_owes_the_same_as_day_by_day));
}
