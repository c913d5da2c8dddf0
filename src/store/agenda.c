#include "store/agenda.h"

#include "store/internal/handle.h"
#include "store/internal/query.h"

GPtrArray *agenda_reminders(Store *store, Date until)
{
    GPtrArray *reminders = arena_list(store->arena);
    g_auto(Query) query = QUERY(
        store,
        "SELECT id, note, date, value, days, (SELECT max(+date) FROM entry d WHERE d.lead = e.id "
        "AND +d.kind = 'done') AS done FROM entry e WHERE kind = 'note' AND text = '" NOTE_REMINDS
        "' AND coalesce(lead, id) = id AND +date <= ? AND (value OR done IS NULL) ORDER BY +date, "
        "position",
        INT(until));
    while (query_next(&query)) {
        Entry note = {.date = column_date(&query, 2),
                      .value = column_int(&query, 3),
                      .days = column_known(&query, 4)};
        if (note.date == UNDATED)
            continue;
        Reminder *reminder = ARENA_NEW(store->arena, Reminder);
        *reminder = (Reminder){column_int(&query, 0), column_name(&query, 1),
                               reminder_schedule(store->calendar, &note),
                               column_null(&query, 5) ? UNDATED : column_date(&query, 5)};
        g_ptr_array_add(reminders, reminder);
    }
    return reminders;
}

GPtrArray *agenda_names(Store *store, Id reminder)
{
    GPtrArray *names = arena_list(store->arena);
    g_auto(Query) query = QUERY(store,
                                "SELECT name FROM entry e JOIN sheet s ON s.id = e.who WHERE e.id "
                                "= ?1 OR e.lead = ?1 ORDER BY +e.id",
                                INT(reminder));
    while (query_next(&query))
        g_ptr_array_add(names, (char *)column_name(&query, 0));
    return names;
}

GPtrArray *agenda_wounded(Store *store)
{
    GPtrArray *ids = arena_list(store->arena);
    g_auto(Query) query = query_open(
        store, "SELECT id FROM sheet WHERE wounded AND key NOT NULL ORDER BY key", NULL, 0);
    while (query_next(&query))
        g_ptr_array_add(ids, GINT_TO_POINTER(column_int(&query, 0)));
    return ids;
}
