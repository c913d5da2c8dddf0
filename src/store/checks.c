#include "store/checks.h"

#include "model/dice.h"
#include "store/internal/query.h"

#include <stdlib.h>

static const char *battle_numbers(Arena *arena, const GPtrArray *battles)
{
    if (!battles)
        return NULL;
    GPtrArray *numbers = arena_list(arena);
    FOR_EACH (const Outcome, outcome, battles)
        g_ptr_array_add(numbers, arena_printf(arena, "%d", outcome->battle));
    return text_join(arena, numbers, 0);
}

void checks_add(Store *store, Check *check)
{
    RUN(store, "INSERT INTO morale_check VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        ID(check->who), TEXT(check->name), INT(check->date), ID(check->battle),
        TEXT(check->battle_name), INT(check->round), WORD(SYSTEMS, check->rules),
        TEXT(text_join(store->arena, check->reasons, 0)), INT(check->die), INT(check->total),
        TEXT(check->note));
    check->id = (Id)sqlite3_last_insert_rowid(store->db);
    int seat = 0;
    FOR_EACH (const Modifier, modifier, check->modifiers)
        RUN(store, "INSERT INTO check_modifier VALUES (?, ?, ?, ?, ?, ?, ?, ?)", INT(check->id),
            INT(++seat), TEXT(modifier->id), INT(modifier->value), TEXT(modifier->reason),
            TEXT(battle_numbers(store->arena, modifier->battles)), INT(modifier->decided),
            INT(modifier->house_rule));
}

/* Only their numbers were kept: the modifier's reason has their names as they were. */
static GPtrArray *read_battles(Arena *arena, const char *text)
{
    if (!text)
        return NULL;
    GPtrArray *battles = arena_list(arena);
    const GPtrArray *numbers = text_split(arena, text, ",");
    FOR_EACH (const char, number, numbers) {
        Outcome *outcome = ARENA_NEW(arena, Outcome);
        outcome->battle = (Id)strtol(number, NULL, 10);
        g_ptr_array_add(battles, outcome);
    }
    return battles;
}

static void load_modifiers(Store *store, Check *check)
{
    g_auto(Query) query =
        QUERY(store,
              "SELECT modifier, value, reason, battles, house_rule, decided FROM check_modifier "
              "WHERE morale_check = ? ORDER BY seat",
              INT(check->id));
    while (query_next(&query)) {
        Modifier *modifier = ARENA_NEW(store->arena, Modifier);
        *modifier =
            (Modifier){column_name(&query, 0), column_signed(&query, 1),
                       column_name(&query, 2), read_battles(store->arena, column_text(&query, 3)),
                       column_int(&query, 4),  column_int(&query, 5)};
        g_ptr_array_add(check->modifiers, modifier);
    }
}

Check *checks_load(Store *store, Id id)
{
    Arena *arena = store->arena;
    Check *check = ARENA_NEW(arena, Check);
    *check =
        (Check){.id = id, .name = "", .reasons = arena_list(arena), .modifiers = arena_list(arena)};
    g_auto(Query) query =
        QUERY(store,
              "SELECT who, coalesce((SELECT name FROM sheet WHERE id = who), name), date, battle, "
              "battle_name, "
              "round, rules, reasons, die, total, note FROM morale_check WHERE id = ?",
              INT(id));
    if (!query_next(&query)) {
        store_damaged(store, "a record points to check %d, which is missing", id);
        return check;
    }
    check->who = column_int(&query, 0);
    check->name = column_name(&query, 1);
    check->date = column_date(&query, 2);
    check->battle = column_int(&query, 3);
    check->battle_name = column_text(&query, 4);
    check->round = column_int(&query, 5);
    check->rules = column_word(&query, 6, SYSTEMS, SYSTEM_D20);
    check->reasons = text_split(arena, column_name(&query, 7), ",");
    check->die = (int)column_between(&query, 8, 1, D20);
    check->total = column_signed(&query, 9);
    check->note = column_text(&query, 10);
    load_modifiers(store, check);
    return check;
}

#define DECIDED                                                                                    \
    "(?2 IS NULL OR EXISTS (SELECT 1 FROM check_modifier WHERE morale_check = id AND modifier = "  \
    "?2 AND decided)) "

void checks_each(Store *store, const CheckFilter *filter, CheckSink sink, void *data)
{
    static const char *const sql[2][2] = {
        {"SELECT id FROM morale_check WHERE " DECIDED "ORDER BY date DESC, id DESC",
         "SELECT id FROM morale_check WHERE " DECIDED "ORDER BY date, id"},
        {"SELECT id FROM morale_check WHERE who = ?1 AND " DECIDED "ORDER BY date DESC, id DESC",
         "SELECT id FROM morale_check WHERE who = ?1 AND " DECIDED "ORDER BY date, id"}};
    g_auto(Query) query = QUERY(store, sql[filter->who != 0][filter->oldest_first],
                                INT(filter->who), TEXT(filter->decided_by));
    for (gboolean more = TRUE; more && query_next(&query);) {
        guint mark = arena_mark(store->arena);
        const Check *check = checks_load(store, column_int(&query, 0));
        more = !store->failure && ((filter->failed && check_passed(check)) || sink(check, data));
        arena_release(store->arena, mark);
    }
}

GPtrArray *checks_of(Store *store, Id who, Date until)
{
    GPtrArray *checks = arena_list(store->arena);
    g_auto(Query) query =
        QUERY(store, "SELECT id FROM morale_check WHERE who = ? AND date <= ? ORDER BY date, id",
              INT(who), INT(until));
    while (query_next(&query))
        g_ptr_array_add(checks, checks_load(store, column_int(&query, 0)));
    return checks;
}
