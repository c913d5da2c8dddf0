#include "store/open_battles.h"

#include "store/internal/query.h"

Id open_battle(Store *store)
{
    return store->battle ? store->battle
                         : (Id)query_run(store, "SELECT battle FROM fight WHERE current", NULL, 0);
}

gboolean open_battles_have(Store *store, Id battle)
{
    return RUN(store, "SELECT 1 FROM fight WHERE battle = ?", INT(battle)) != 0;
}

Id open_battle_of(Store *store, Id who)
{
    return (Id)RUN(store, "SELECT battle FROM combatant WHERE who = ?", INT(who));
}

Id open_battle_of_party(Store *store, Id party)
{
    return (Id)RUN(store, "SELECT battle FROM fight WHERE party = ? ORDER BY turn DESC LIMIT 1",
                   INT(party));
}

void open_battles_choose(Store *store, Id battle)
{
    RUN(store,
        "UPDATE fight SET current = battle = ?1, turn = iif(battle = ?1, (SELECT max(turn) + 1 "
        "FROM fight), turn) WHERE current <> (battle = ?1)",
        INT(battle));
    store->battle = 0;
}

void open_battles_visit(Store *store, Id battle)
{
    store->battle = battle;
}

void open_battles_adopt(Store *store, Id party)
{
    RUN(store,
        "UPDATE fight SET party = ?1 WHERE party = 0 AND battle IN (SELECT battle FROM combatant "
        "JOIN party_member ON member = who WHERE party = ?1)",
        INT(party));
}

GPtrArray *open_battles_all(Store *store)
{
    GPtrArray *ids = arena_list(store->arena);
    g_auto(Query) query = query_open(store, "SELECT battle FROM fight ORDER BY battle", NULL, 0);
    while (query_next(&query))
        g_ptr_array_add(ids, GINT_TO_POINTER(column_int(&query, 0)));
    return ids;
}
