#include "troops.h"

#include "rules/service.h"

enum { FIRST = 1, SECOND = 2 };

typedef struct {
    EntryKind kind;
    Id liege;
    int value;
    int number; /* after the entry, on a base of 13 */
    gboolean quitting;
} Row;

/* Each row is a year after the last. */
static void assert_story(const Row *rows, int count)
{
    GPtrArray *ledger = arena_list(arena);
    for (int i = 0; i < count; i++)
        ledger_add(ledger, date_make(i, 1, 1), rows[i].kind, rows[i].liege, rows[i].value);
    for (int i = 0; i < count; i++) {
        Service service = service_read(ledger, date_make(i, 1, 1), NULL);
        assert_int_equal(13 + service.service + service.loyalty, rows[i].number);
        assert_int_equal(service.quitting, rows[i].quitting);
        assert_int_equal(service.hired_on, date_make(0, 1, 1));
    }
    assert_false(service_read(ledger, date_make(-1, 1, 1), NULL).hired);
}

TEST_FRESH(wat)
{
    static const Row rows[] = {{ENTRY_HIRED, FIRST, 2, 13},
                               {ENTRY_LEVEL, 0, 4, 15},
                               {ENTRY_LEVEL, 0, 3, 15},
                               {ENTRY_LEVEL, 0, 4, 15},
                               {ENTRY_TRANSFER, SECOND, UNKNOWN, 13},
                               {ENTRY_LEVEL, 0, 5, 14},
                               {ENTRY_TRANSFER, FIRST, UNKNOWN, 15}};
    assert_story(rows, G_N_ELEMENTS(rows));
}

TEST_FRESH(levels_risen_out_of_service_earn_nothing)
{
    static const Row rows[] = {{ENTRY_HIRED, FIRST, 3, 13}, {ENTRY_LEVEL, 0, 1, 13},
                               {ENTRY_LEVEL, 0, 4, 14},     {ENTRY_LEAVE, 0, 0, 13},
                               {ENTRY_LEVEL, 0, 6, 13},     {ENTRY_TRANSFER, FIRST, 8, 14},
                               {ENTRY_LEVEL, 0, 9, 15},     {ENTRY_SERVICE, 0, 2, 17}};
    assert_story(rows, G_N_ELEMENTS(rows));
}

TEST_FRESH(loyalty_and_quitting)
{
    static const Row rows[] = {{ENTRY_HIRED, FIRST, 1, 13},
                               {ENTRY_ADJUST, 0, -2, 11},
                               {ENTRY_ABUSE, 0, TRUE, 11},
                               {ENTRY_ABUSE, 0, FALSE, 11, TRUE},
                               {ENTRY_NEGLECT, 0, TRUE, 11, TRUE},
                               {ENTRY_KEEP, 0, 0, 11},
                               {ENTRY_NEGLECT, 0, FALSE, 11, TRUE},
                               {ENTRY_TRANSFER, SECOND, UNKNOWN, 13},
                               {ENTRY_ADJUST, 0, 3, 16},
                               {ENTRY_PAY, 0, 500, 16},
                               {ENTRY_ABUSE, 0, FALSE, 16, TRUE},
                               {ENTRY_LEAVE, 0, 0, 13},
                               {ENTRY_TRANSFER, FIRST, UNKNOWN, 11}};
    assert_story(rows, G_N_ELEMENTS(rows));
}

static Id liege_after(const GPtrArray *ledger, guint last)
{
    for (guint i = last + 1; i-- > 0;) {
        const Entry *entry = ledger->pdata[i];
        if (entry->liege || entry->kind == ENTRY_LEAVE)
            return entry->liege;
    }
    return 0;
}

/* Asks of each level in turn: who first saw him reach it, and was it by rising? */
static Service recount(const GPtrArray *ledger, guint last)
{
    Service service = {.liege = liege_after(ledger, last)};
    for (int level = 1; service.liege && level <= 20; level++) {
        for (guint i = 0; i <= last; i++) {
            const Entry *entry = ledger->pdata[i];
            if ((entry->liege || entry->kind == ENTRY_LEVEL) && entry->value >= level) {
                service.service += !entry->liege && liege_after(ledger, i) == service.liege;
                break;
            }
        }
    }
    for (guint i = 0; service.liege && i <= last; i++) {
        const Entry *entry = ledger->pdata[i];
        if (entry->kind == ENTRY_ADJUST && liege_after(ledger, i) == service.liege)
            service.loyalty += (int)entry->value;
    }
    return service;
}

TEST_FRESH(service_equals_a_plain_recount)
{
    enum { LENGTH = 30 };
    static const EntryKind kinds[] = {ENTRY_LEVEL,    ENTRY_LEVEL,  ENTRY_LEVEL,
                                      ENTRY_TRANSFER, ENTRY_ADJUST, ENTRY_LEAVE};
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (int story = 0; story < 300; story++) {
        GPtrArray *ledger = arena_list(arena);
        for (int i = 0; i < LENGTH; i++) {
            EntryKind kind = i ? kinds[g_rand_int(random) % G_N_ELEMENTS(kinds)] : ENTRY_HIRED;
            gboolean hires = kind == ENTRY_HIRED || kind == ENTRY_TRANSFER;
            int value = g_rand_int_range(random, 0, 4 + i / 2);
            if ((kind == ENTRY_TRANSFER || kind == ENTRY_ADJUST) && g_rand_boolean(random))
                value = -1;
            ledger_add(ledger, UNDATED, kind, hires ? g_rand_int_range(random, 1, 4) : 0, value);
        }
        Service steps[LENGTH];
        service_read(ledger, DATE_END, steps);
        for (guint i = 0; i < LENGTH; i++) {
            Service expected = recount(ledger, i);
            assert_int_equal(steps[i].liege, expected.liege);
            assert_int_equal(steps[i].service, expected.service);
            assert_int_equal(steps[i].loyalty, expected.loyalty);
        }
    }
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(wat), cmocka_unit_test(levels_risen_out_of_service_earn_nothing),
              cmocka_unit_test(loyalty_and_quitting),
              cmocka_unit_test(service_equals_a_plain_recount));
}
