#include "store/events.h"

#include "store/checks.h"
#include "store/internal/query.h"

#include <jansson.h>

/* The values of a notice are stored as a JSON array. A text or a number is itself, a notice is
 * {"notice": kind, "values": [...]}, and a list of notices is an array of those. A combatant is
 * {"seat": name} or {"other": name}, after the column that holds their seat. */
typedef struct {
    int seat, other;
} Seats;

static json_t *values_json(const Notice *notice, Seats *seats);

static json_t *part_json(const Notice *part, Seats *seats)
{
    return json_pack("{ss so}", "notice", part->kind, "values", values_json(part, seats));
}

static json_t *value_json(const NoticeValue *value, Seats *seats)
{
    if (value->type == VALUE_NUMBER)
        return json_integer(value->number);
    if (value->type == VALUE_NOTICE)
        return part_json(value->notice, seats);
    if (value->type == VALUE_NOTICES) {
        json_t *parts = json_array();
        FOR_EACH (const Notice, part, value->list)
            json_array_append_new(parts, part_json(part, seats));
        return parts;
    }
    if (value->type == VALUE_SEAT) {
        gboolean subject = value->number == seats->seat;
        seats->other = subject ? seats->other : (int)value->number;
        return json_pack("{ss}", subject ? "seat" : "other", value->text);
    }
    g_assert(value->type == VALUE_TEXT);
    return value->text ? json_string(value->text) : json_null();
}

static json_t *values_json(const Notice *notice, Seats *seats)
{
    json_t *values = json_array();
    for (int i = 0; i < notice->count; i++)
        json_array_append_new(values, value_json(&notice->values[i], seats));
    return values;
}

static Notice *read_notice(Arena *arena, const char *kind, const json_t *values, Seats seats);

static Notice *read_part(Arena *arena, const json_t *part, Seats seats)
{
    const char *kind = json_string_value(json_object_get(part, "notice"));
    return read_notice(arena, arena_text(arena, kind ? kind : ""), json_object_get(part, "values"),
                       seats);
}

static NoticeValue read_value(Arena *arena, const json_t *json, Seats seats)
{
    if (json_is_integer(json))
        return VALUE(json_integer_value(json));
    if (json_is_array(json)) {
        GPtrArray *parts = arena_list(arena);
        for (size_t i = 0; i < json_array_size(json); i++)
            g_ptr_array_add(parts, read_part(arena, json_array_get(json, i), seats));
        return NOTICES(parts);
    }
    const json_t *subject = json_object_get(json, "seat");
    const json_t *name = subject ? subject : json_object_get(json, "other");
    if (name)
        return (NoticeValue){VALUE_SEAT, subject ? seats.seat : seats.other,
                             arena_text(arena, json_string_value(name))};
    return json_is_object(json) ? VALUE(read_part(arena, json, seats))
                                : VALUE(arena_text(arena, json_string_value(json)));
}

static Notice *read_notice(Arena *arena, const char *kind, const json_t *values, Seats seats)
{
    Notice *notice = ARENA_NEW(arena, Notice);
    size_t count = json_array_size(values);
    *notice = (Notice){kind, (int)count, arena_keep(arena, g_new(NoticeValue, count))};
    for (size_t i = 0; i < count; i++)
        notice->values[i] = read_value(arena, json_array_get(values, i), seats);
    return notice;
}

void events_add(Store *store, Id battle, const Event *event)
{
    Seats seats = {event->seat};
    json_t *values = event->notice ? values_json(event->notice, &seats) : NULL;
    char *facts = values ? json_dumps(values, JSON_COMPACT) : NULL;
    gint64 last = RUN(store, "SELECT max(number) FROM event WHERE battle = ?", INT(battle));
    RUN(store,
        "INSERT INTO event (battle, number, kind, round, seat, name, rules, text, value, "
        "morale_check, outcome, entry, who, notice, facts, other) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        INT(battle), INT(last + 1), WORD(EVENT_KINDS, event->kind), INT(event->round),
        INT(event->seat), TEXT(event->name), TEXT(event->system ? event->system->id : NULL),
        TEXT(event->fate), INT(event->value), ID(event->check ? event->check->id : 0),
        TEXT(event->outcome.id), ID(event->entry), ID(event->who),
        TEXT(event->notice ? event->notice->kind : NULL), TEXT(facts), ID(seats.other));
    free(facts);
    json_decref(values);
}

enum {
    KIND,
    ROUND,
    SUBJECT,
    NAME,
    RULES,
    SENTENCE,
    SCORE,
    CHECK,
    OUTCOME,
    WHO,
    NOTICE_KIND,
    FACTS,
    OTHER
};

static Notice *column_notice(const Query *query)
{
    Store *store = query->store;
    if (column_null(query, NOTICE_KIND))
        return NOTICE_NEW(store->arena, "verbatim", column_name(query, SENTENCE));
    json_t *values = json_loads(column_name(query, FACTS), 0, NULL);
    if (!json_is_array(values))
        store_damaged(store, "event_battle_cannot_read");
    Notice *notice = read_notice(store->arena, column_name(query, NOTICE_KIND), values,
                                 (Seats){column_int(query, SUBJECT), column_int(query, OTHER)});
    json_decref(values);
    return notice;
}

GPtrArray *events_of(Store *store, Id battle)
{
    GPtrArray *events = arena_list(store->arena);
    g_auto(Query) query =
        QUERY(store,
              "SELECT kind, round, seat, name, rules, text, value, morale_check, outcome, who, "
              "notice, facts, other FROM event WHERE battle = ? ORDER BY number",
              INT(battle));
    while (query_next(&query)) {
        Event *event = ARENA_NEW(store->arena, Event);
        *event = (Event){.kind = column_word(&query, KIND, EVENT_KINDS, EVENT_TOLD),
                         .round = column_int(&query, ROUND),
                         .seat = column_int(&query, SUBJECT),
                         .name = column_text(&query, NAME),
                         .value = column_signed(&query, SCORE),
                         .who = column_int(&query, WHO)};
        gboolean ends = event->kind == EVENT_ENDED;
        if (ends ? !column_null(&query, RULES) : event->kind != EVENT_TOLD)
            event->system = column_system(&query, RULES);
        if (ends && event->system)
            event->outcome = system_verdict(event->system, column_name(&query, OUTCOME));
        if (event->kind == EVENT_CHECK) {
            event->check = checks_load(store, column_int(&query, CHECK));
            event->outcome = system_verdict(event->check->system, column_name(&query, OUTCOME));
        } else if (ends) {
            event->fate = column_text(&query, SENTENCE);
        } else {
            event->notice = column_notice(&query);
        }
        g_ptr_array_add(events, event);
    }
    return events;
}

gboolean events_exist(Store *store, Id battle)
{
    return RUN(store, "SELECT 1 FROM event WHERE battle = ? LIMIT 1", INT(battle)) != 0;
}

void events_erase_seat(Store *store, Id battle, int seat)
{
    RUN(store, "DELETE FROM event WHERE battle = ? AND seat = ?", INT(battle), INT(seat));
    RUN(store, "UPDATE event SET seat = seat - 1 WHERE battle = ? AND seat > ?", INT(battle),
        INT(seat));
    RUN(store,
        "UPDATE event SET other = iif(other = ?2, NULL, other - 1) WHERE battle = ?1 AND other >= "
        "?2",
        INT(battle), INT(seat));
}
