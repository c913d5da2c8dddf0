#include "store/fields.h"

#include "model/names/name_key.h"
#include "store/internal/query.h"

GPtrArray *fields_of(Store *store, Id sheet)
{
    GPtrArray *fields = arena_list(store->arena);
    g_auto(Query) query =
        QUERY(store, "SELECT name, value FROM own_field WHERE sheet = ? ORDER BY key", INT(sheet));
    while (query_next(&query)) {
        OwnField *field = ARENA_NEW(store->arena, OwnField);
        *field = (OwnField){column_name(&query, 0), column_name(&query, 1)};
        g_ptr_array_add(fields, field);
    }
    return fields;
}

void fields_put(Store *store, Id sheet, const OwnField *field)
{
    const char *key = name_key(store->arena, field->name);
    if (field->value)
        RUN(store,
            "REPLACE INTO own_field (sheet, key, name, value) VALUES (?1, ?2, coalesce((SELECT "
            "name FROM own_field WHERE key = ?2 ORDER BY sheet DESC LIMIT 1), ?3), ?4)",
            INT(sheet), TEXT(key), TEXT(field->name), TEXT(field->value));
    else
        RUN(store, "DELETE FROM own_field WHERE sheet = ? AND key = ?", INT(sheet), TEXT(key));
}

GPtrArray *fields_names(Store *store)
{
    GPtrArray *names = arena_list(store->arena);
    g_auto(Query) query =
        query_open(store, "SELECT min(name) FROM own_field GROUP BY key", NULL, 0);
    while (query_next(&query))
        g_ptr_array_add(names, (char *)column_name(&query, 0));
    return names;
}
