#include "store/sheet_texts.h"

#include "store/internal/handle.h"
#include "store/internal/query.h"

void sheet_texts_each(Store *store, Id who, gboolean (*take)(const SheetText *text, void *data),
                      void *data)
{
    g_auto(Query) query = QUERY(
        store,
        "SELECT id, name, NULL, notes, key FROM sheet WHERE notes NOT NULL AND key NOT NULL AND ?1 "
        "IN (0, id) UNION ALL SELECT s.id, s.name, f.name, f.value, s.key FROM own_field f JOIN "
        "sheet s ON s.id = f.sheet WHERE s.key NOT NULL AND ?1 IN (0, s.id) ORDER BY 5, 3",
        INT(who));
    for (gboolean wanted = TRUE; wanted && query_next(&query);) {
        guint mark = arena_mark(store->arena);
        wanted = take(&(SheetText){column_int(&query, 0), column_name(&query, 1),
                                   column_text(&query, 2), column_name(&query, 3)},
                      data);
        arena_release(store->arena, mark);
    }
}
