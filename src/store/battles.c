#include "store/battles.h"

#include "model/names/name_key.h"
#include "model/names/nearest.h"
#include "store/internal/battle_row.h"
#include "store/internal/query.h"

gboolean battles_exist(Store *store, Id number)
{
    return RUN(store, "SELECT 1 FROM battle WHERE id = ?", INT(number)) != 0;
}

Id battles_named_on(Store *store, const char *key, Date date, Id after)
{
    return (Id)RUN(store, "SELECT min(id) FROM battle WHERE key = ? AND date = ? AND id > ?",
                   TEXT(key), INT(date), INT(after));
}

/* Participants and groups are written as these, and then their own columns. */
#define PART_COLUMNS                                                                               \
    "battle, seat, result, side, side_name, dead, wounded, captured, hidden, seen_as"

Battle *battles_load(Store *store, Id number)
{
    g_auto(Query) query =
        QUERY(store, "SELECT " BATTLE_COLUMNS "FROM battle b WHERE id = ?", INT(number));
    if (query_next(&query))
        return battle_row_read(&query, NULL);
    store_damaged(store, "record_points_battle", number);
    Battle *missing = battle_new(store->arena, "");
    missing->number = number;
    return missing;
}

const char *battles_name(Store *store, Id number)
{
    g_auto(Query) query = QUERY(store, "SELECT name FROM battle WHERE id = ?", INT(number));
    return query_next(&query) ? column_name(&query, 0) : battles_load(store, number)->name;
}

GPtrArray *battles_matching(Store *store, const char *key, gboolean exact, int limit)
{
    GPtrArray *battles = arena_list(store->arena);
    g_auto(Query) same =
        QUERY(store, "SELECT id FROM battle WHERE key = ? ORDER BY date DESC LIMIT ?", TEXT(key),
              INT(limit));
    while (query_next(&same))
        g_ptr_array_add(battles, battles_load(store, column_int(&same, 0)));
    if (battles->len || exact)
        return battles;
    g_auto(Query) partly = QUERY(
        store, "SELECT id, key FROM battle WHERE instr(key, ?) ORDER BY date DESC", TEXT(key));
    while ((int)battles->len < limit && query_next(&partly))
        if (name_begins(column_name(&partly, 1), key))
            g_ptr_array_add(battles, battles_load(store, column_int(&partly, 0)));
    return battles;
}

const char *battles_nearest(Store *store, const char *key)
{
    /* A slip is looked for among the battles last entered: in millions the search would be felt. */
    enum { SEARCHED = 20000 };
    Nearest nearest = {.typed = key};
    g_auto(Query) query =
        QUERY(store, "SELECT key, name FROM battle ORDER BY id DESC LIMIT ?", INT(SEARCHED));
    while (query_next(&query))
        nearest_offer(&nearest, column_name(&query, 0), column_name(&query, 1));
    return nearest.best;
}

int battles_count(Store *store)
{
    return (int)query_run(
        store,
        "SELECT (SELECT count(*) FROM battle) - (SELECT count(*) FROM (SELECT battle FROM fight "
        "UNION SELECT b.id FROM campaign, battle b WHERE date > today))",
        NULL, 0);
}

#define PART_VALUES(battle, part, seat)                                                            \
    INT((battle)->number), INT(seat), WORD(RESULTS, (part)->result), WORD(SIDES, (part)->side),    \
        TEXT((part)->side_name), KNOWN((part)->losses[FALL_DEAD]),                                 \
        KNOWN((part)->losses[FALL_WOUNDED]), KNOWN((part)->losses[FALL_CAPTURED]),                 \
        ID((part)->disguise.hidden), TEXT((part)->disguise.seen_as)

/* `sql` takes every column of the table, in order. */
static void write_battle(Store *store, const char *sql, const Battle *battle, const char *key)
{
    RUN(store, sql, INT(battle->number), TEXT(battle->name), TEXT(key), INT(battle->date),
        INT(battle->position), INT(battle->minor), TEXT(battle->place), TEXT(battle->foe),
        TEXT(battle->notes), INT(battle->secret), INT(battle->typed), INT(battle->groups->len),
        ID(battle->ended));
    int seat = 0;
    FOR_EACH (const Participant, one, battle->participants)
        RUN(store,
            "INSERT INTO participant (" PART_COLUMNS
            ", who, date, position, minor) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            PART_VALUES(battle, one, ++seat), INT(one->who), INT(battle_last_day(battle)),
            INT(battle->position), INT(battle->minor));
    seat = 0;
    FOR_EACH (const Participant, group, battle->groups) {
        seat = MAX(seat + 1, group->seat);
        RUN(store,
            "INSERT INTO battle_group (" PART_COLUMNS
            ", name, in_foe) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            PART_VALUES(battle, group, seat), TEXT(group->name), INT(group->in_foe));
    }
}

void battles_insert(Store *store, const Battle *battle, const char *key)
{
    write_battle(store,
                 "INSERT INTO battle (id, name, key, date, position, minor, place, foe, notes, "
                 "secret, typed, groups, ended) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 battle, key);
}

void battles_save(Store *store, Battle *battle)
{
    const char *key = name_key(store->arena, battle->name);
    if (!battle->number) {
        battle->number = battle->position = (Id)query_run(
            store, "UPDATE campaign SET last_battle = last_battle + 1 RETURNING last_battle", NULL,
            0);
        battles_insert(store, battle, key);
        return;
    }
    RUN(store, "DELETE FROM participant WHERE battle = ?", INT(battle->number));
    RUN(store, "DELETE FROM battle_group WHERE battle = ?", INT(battle->number));
    write_battle(
        store,
        "UPDATE battle SET first_name = coalesce(first_name, iif(name = ?2 AND date = ?4, NULL, "
        "date || ' ' || name)), name = ?2, key = ?3, date = ?4, position = ?5, minor = ?6, "
        "place = ?7, foe = ?8, notes = ?9, secret = ?10, typed = ?11, groups = ?12, ended = ?13 "
        "WHERE id = ?1",
        battle, key);
    RUN(store, "UPDATE morale_check SET battle_name = ?2 WHERE battle = ?1 AND battle_name <> ?2",
        INT(battle->number), TEXT(battle->name));
}

static void set_position(Store *store, Id number, int position)
{
    RUN(store, "UPDATE battle SET position = ?2 WHERE id = ?1", INT(number), INT(position));
    RUN(store, "UPDATE participant SET position = ?2 WHERE battle = ?1", INT(number),
        INT(position));
}

/* Each battle passed takes the position of the one before it, so positions stay unique. */
void battles_reorder(Store *store, const Battle *battle, const Battle *other)
{
    g_autoptr(GArray) passed = g_array_new(FALSE, FALSE, sizeof(Id));
    g_autoptr(GArray) positions = g_array_new(FALSE, FALSE, sizeof(int));
    g_array_append_val(positions, battle->position);
    Query query = QUERY(
        store,
        "SELECT id, position FROM battle WHERE date = ?1 AND (position >= ?3 AND position < ?2 OR "
        "position > ?2 AND position < ?3) ORDER BY abs(position - ?2)",
        INT(battle->date), INT(battle->position), INT(other->position));
    while (query_next(&query)) {
        int position = column_int(&query, 1);
        Id number = column_int(&query, 0);
        g_array_append_val(passed, number);
        g_array_append_val(positions, position);
    }
    query_close(&query);
    for (guint i = 0; i < positions->len; i++)
        set_position(store, i < passed->len ? g_array_index(passed, Id, i) : battle->number,
                     g_array_index(positions, int, i));
}

void battles_remove(Store *store, Id number, gboolean without_trace)
{
    RUN(store, "DELETE FROM event WHERE battle = ?", INT(number));
    RUN(store, "DELETE FROM sighting WHERE battle = ?", INT(number));
    if (without_trace) {

        RUN(store,
            "DELETE FROM check_modifier WHERE morale_check IN (SELECT id FROM morale_check WHERE "
            "battle = ?)",
            INT(number));
        RUN(store, "DELETE FROM morale_check WHERE battle = ?", INT(number));
        RUN(store, "UPDATE campaign SET last_battle = ?1 - 1 WHERE last_battle = ?1", INT(number));
    }
    RUN(store, "UPDATE morale_check SET battle = NULL WHERE battle = ?", INT(number));
    RUN(store, "DELETE FROM participant WHERE battle = ?", INT(number));
    RUN(store, "DELETE FROM battle_group WHERE battle = ?", INT(number));
    RUN(store, "DELETE FROM battle WHERE id = ?", INT(number));
}

const char *battles_first_name(Store *store, Id number)
{
    g_auto(Query) query =
        QUERY(store, "SELECT coalesce(first_name, date || ' ' || name) FROM battle WHERE id = ?",
              INT(number));
    return query_next(&query) ? column_name(&query, 0) : "";
}

GArray *battles_days(Store *store, Id number)
{
    GArray *days = g_array_new(FALSE, FALSE, sizeof(Date));
    g_auto(Query) query = QUERY(store,
                                "SELECT date FROM morale_check WHERE battle = ?1 UNION SELECT date "
                                "FROM sighting WHERE battle = ?1",
                                INT(number));
    while (query_next(&query)) {
        Date day = column_date(&query, 0);
        g_array_append_val(days, day);
    }
    return days;
}

void battles_move_day(Store *store, Id number, Date from, Date to)
{
    RUN(store,
        "UPDATE morale_check SET date = ?3 WHERE battle = ?1 AND date = ?2 AND id NOT IN (SELECT "
        "morale_check FROM entry WHERE morale_check NOT NULL)",
        INT(number), INT(from), INT(to));
    RUN(store, "UPDATE sighting SET date = ?3 WHERE battle = ?1 AND date = ?2", INT(number),
        INT(from), INT(to));
}
