#include "store/internal/name_index.h"

#include "model/names/name_key.h"

void name_index_file(Store *store, Id sheet, const char *key)
{
    RUN(store, "DELETE FROM name_word WHERE sheet = ?", INT(sheet));
    for (const char *word = key; word; word = name_next_word(word))
        RUN(store, "INSERT INTO name_word (sheet, word) VALUES (?, ?)", INT(sheet), TEXT(word));
}

static gboolean words_fit(Store *store, Id sheet, const char *key)
{
    gint64 words = 0;
    for (const char *word = key; word; word = name_next_word(word), words++)
        if (!RUN(store, "SELECT 1 FROM name_word WHERE sheet = ? AND word = ?", INT(sheet),
                 TEXT(word)))
            return FALSE;
    return RUN(store, "SELECT count(*) FROM name_word WHERE sheet = ?", INT(sheet)) == words;
}

GPtrArray *name_index_misfiled(Store *store, gboolean sheets)
{
    GPtrArray *found = arena_list(store->arena);
    g_auto(Query) query =
        query_open(store,
                   sheets ? "SELECT id, name, key FROM sheet WHERE key IS NOT NULL"
                          : "SELECT id, name, key FROM battle",
                   NULL, 0);
    while (query_next(&query)) {
        guint mark = arena_mark(store->arena);
        Misfiled *row = ARENA_NEW(store->arena, Misfiled);
        *row = (Misfiled){.id = column_int(&query, 0), .name = column_name(&query, 1)};
        row->key = name_key(store->arena, row->name);
        if (g_str_equal(row->key, column_name(&query, 2)) &&
            (!sheets || words_fit(store, row->id, row->key)))
            arena_release(store->arena, mark);
        else
            g_ptr_array_add(found, row);
    }
    return found;
}

static void refile_sheet(Store *store, const Misfiled *sheet)
{
    const char *name = sheet->name;
    const char *key = sheet->key;
    for (int number = 2; RUN(store, "SELECT 1 FROM sheet WHERE key = ?", TEXT(key)); number++) {
        name = arena_printf(store->arena, "%s %d", sheet->name, number);
        key = name_key(store->arena, name);
    }
    if (name != sheet->name)
        store_notice(store, "two_roster_called", sheet->name, name);
    RUN(store, "UPDATE sheet SET name = ?2, key = ?3 WHERE id = ?1", INT(sheet->id), TEXT(name),
        TEXT(key));
    name_index_file(store, sheet->id, key);
}

void name_index_mend(Store *store)
{
    const GPtrArray *battles = name_index_misfiled(store, FALSE);
    FOR_EACH (const Misfiled, battle, battles)
        RUN(store, "UPDATE battle SET key = ?2 WHERE id = ?1", INT(battle->id), TEXT(battle->key));

    /* One's right key may be another's wrong one, so all the wrong ones go first. */
    const GPtrArray *sheets = name_index_misfiled(store, TRUE);
    FOR_EACH (const Misfiled, sheet, sheets)
        RUN(store, "UPDATE sheet SET key = NULL WHERE id = ?", INT(sheet->id));
    FOR_EACH (const Misfiled, sheet, sheets)
        refile_sheet(store, sheet);
}
