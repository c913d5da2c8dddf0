#include "store/ledgers.h"

#include "model/sheet.h"
#include "store/internal/query.h"

static gint64 read_value(const Query *query, int column, EntryKind kind)
{
    if (kind == ENTRY_PAY)
        return column_between(query, column, 0, MONEY_MOST);
    if (kind == ENTRY_HIRED || kind == ENTRY_TRANSFER || kind == ENTRY_LEVEL)
        return column_between(query, column, kind == ENTRY_TRANSFER ? UNKNOWN : 0, SCORE_MOST);
    return column_between(query, column, -STRENGTH_MOST, STRENGTH_MOST);
}

GPtrArray *ledgers_load(Store *store, Id who)
{
    GPtrArray *ledger = arena_list(store->arena);
    g_auto(Query) query =
        QUERY(store,
              "SELECT number, date, kind, liege, value, morale_check, note FROM entry "
              "WHERE who = ? ORDER BY date, number",
              INT(who));
    while (query_next(&query)) {
        Entry *entry = ARENA_NEW(store->arena, Entry);
        EntryKind kind = column_word(&query, 2, ENTRY_KINDS, ENTRY_KEEP);
        *entry = (Entry){column_int(&query, 0), column_date(&query, 1),      kind,
                         column_int(&query, 3), read_value(&query, 4, kind), column_int(&query, 5),
                         column_text(&query, 6)};
        g_ptr_array_add(ledger, entry);
    }
    return ledger;
}

void ledgers_add(Store *store, Id who, Entry *entry)
{
    entry->number = (int)RUN(store, "SELECT max(number) FROM entry WHERE who = ?", INT(who)) + 1;
    RUN(store,
        "INSERT INTO entry (who, number, date, kind, liege, value, morale_check, note) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        INT(who), INT(entry->number), INT(entry->date), WORD(ENTRY_KINDS, entry->kind),
        ID(entry->liege), INT(entry->value), ID(entry->check), TEXT(entry->note));
}

void ledgers_correct(Store *store, Id who, const Entry *entry)
{
    RUN(store, "UPDATE entry SET date = ?, liege = ?, value = ? WHERE who = ? AND number = ?",
        INT(entry->date), ID(entry->liege), INT(entry->value), INT(who), INT(entry->number));
}

void ledgers_strike(Store *store, Id who, int number)
{
    RUN(store, "DELETE FROM entry WHERE who = ? AND number = ?", INT(who), INT(number));
}

GPtrArray *ledgers_terms(Store *store, Id who)
{
    GPtrArray *list = arena_list(store->arena);
    g_auto(Query) query = QUERY(
        store,
        "SELECT set_on, after, payday, period, sum FROM wage_terms WHERE who = ? ORDER BY number",
        INT(who));
    while (query_next(&query)) {
        WageTerms *terms = ARENA_NEW(store->arena, WageTerms);
        *terms = (WageTerms){column_date(&query, 0), column_date(&query, 1), column_date(&query, 2),
                             column_int(&query, 3),
                             column_between(&query, 4, 0, (Money)WAGE_MOST * STRENGTH_MOST)};
        if (date_day(terms->payday) == 0 && (terms->sum > 0 || terms->payday != UNDATED))
            store_damaged(store, "a wage has no payday");
        else
            g_ptr_array_add(list, terms);
    }
    return list;
}

void ledgers_add_terms(Store *store, Id who, const WageTerms *terms)
{
    RUN(store,
        "INSERT INTO wage_terms (who, number, set_on, after, payday, period, sum) "
        "SELECT ?1, coalesce(max(number), 0) + 1, ?, ?, ?, ?, ? FROM "
        "wage_terms WHERE who = ?1",
        INT(who), INT(terms->set_on), INT(terms->after), INT(terms->payday), INT(terms->period),
        INT(terms->sum));
}
