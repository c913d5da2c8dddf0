#include "store/bestiary.h"

#include "model/battle/creature.h"
#include "store/internal/query.h"

static int read_score(const Query *query, int column)
{
    return column_null(query, column)
               ? NO_SCORE
               : (int)column_between(query, column, -MORALE_MOST, MORALE_MOST);
}

int bestiary_score(Store *store, const char *rules, const char *key, gboolean played)
{
    g_auto(Query) query =
        QUERY(store, "SELECT morale FROM creature WHERE rules = ? AND key = ? AND played = ?",
              TEXT(rules), TEXT(key), INT(played));
    return query_next(&query) ? read_score(&query, 0) : NO_SCORE;
}

void bestiary_put(Store *store, const System *system, const char *name, int morale, gboolean played)
{
    RUN(store, "REPLACE INTO creature (rules, key, played, name, morale) VALUES (?, ?, ?, ?, ?)",
        TEXT(system->id), TEXT(creature_key(store->arena, name)), INT(played), TEXT(name),
        INT(morale));
}

GPtrArray *bestiary_all(Store *store, const char *rules)
{
    GPtrArray *creatures = arena_list(store->arena);
    g_auto(Query) query =
        QUERY(store,
              "SELECT name, rules, morale, (SELECT morale FROM creature WHERE rules = c.rules AND "
              "key = c.key AND played) FROM creature c WHERE NOT played AND coalesce(?, rules) = "
              "rules ORDER BY name COLLATE NOCASE, rules",
              TEXT(rules));
    while (query_next(&query)) {
        Creature *creature = ARENA_NEW(store->arena, Creature);
        *creature = (Creature){column_name(&query, 0), column_name(&query, 1),
                               read_score(&query, 2), read_score(&query, 3)};
        g_ptr_array_add(creatures, creature);
    }
    return creatures;
}
