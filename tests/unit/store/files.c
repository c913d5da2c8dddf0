#include "files.h"

#include "store/battles.h"
#include "store/sheets.h"
#include "store/world.h"

#include <sqlite3.h>

const char *path;
Store *store;
World world;

void create(const char *calendar)
{
    close_store();
    path = scratch_path();
    store = store_open(arena, path, STORE_CREATE, SYSTEMS, &fault);
    assert_done(store);
    world = *world_with(calendar);
    world.name = "Test";
    world.today = date_make(2000, 1, 1);
    world_save(store, &world);
    commit("init");
    reopen(STORE_WRITE);
}

void reopen(StoreMode mode)
{
    close_store();
    store = store_open(arena, path, mode, SYSTEMS, &fault);
    assert_done(store);
    world_load(store, &world);
}

void commit(const char *command)
{
    assert_done(store_commit(store, command, &fault));
    close_store();
}

void close_store(void)
{
    g_clear_pointer(&store, store_close);
}

Id add_sheet(const char *fields)
{
    Sheet *sheet = sheet_of(fields);
    sheets_save(store, sheet);
    return sheet->id;
}

void change_setting(const Setting *setting, int value)
{
    settings_change(&world.settings, setting, value);
    world_save_setting(store, &world.settings, setting);
}

Battle *battle_of(const char *name, const char *date, Id winner, Id loser)
{
    Battle *battle = battle_new(arena, name);
    battle->date = date ? date_in(&world.calendar, date) : UNDATED;
    const Participant parts[] = {{winner, NULL, RESULT_WIN, STANCE_ATTACKER},
                                 {loser, NULL, RESULT_LOSS, STANCE_DEFENDER}};
    EACH_ROW (part, parts)
        if (part->who)
            g_ptr_array_add(battle->participants, arena_keep(arena, g_memdup2(part, sizeof *part)));
    return battle;
}

Battle *add_battle(const char *name, const char *date, Id winner, Id loser)
{
    Battle *battle = battle_of(name, date, winner, loser);
    battles_save(store, battle);
    return battle;
}

static int add_row(void *text, int count, char **values, G_GNUC_UNUSED char **names)
{
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "%c%s", i ? '|' : ';', values[i] ? values[i] : "");
    return 0;
}

const char *outside(const char *file, const char *sql)
{
    sqlite3 *db = NULL;
    GString *rows = g_string_new(NULL);
    assert_int_equal(sqlite3_open(file, &db), SQLITE_OK);
    if (sqlite3_exec(db, sql, add_row, rows, NULL) != SQLITE_OK)
        fail_msg("%s", sqlite3_errmsg(db));
    sqlite3_close(db);
    const char *text = arena_keep(arena, g_string_free(rows, FALSE));
    return *text ? text + 1 : text;
}

const char *content(void)
{
    return outside(path, outside(path, "SELECT printf('SELECT %Q, * FROM %s', name, name) "
                                       "FROM sqlite_schema WHERE type = 'table' "
                                       "AND name NOT IN ('log', 'step', 'stamp') ORDER BY name"));
}

const char *bytes(void)
{
    g_autofree char *data = NULL;
    gsize length = 0;
    assert_done(g_file_get_contents(path, &data, &length, &fault));
    return arena_keep(arena, g_compute_checksum_for_data(G_CHECKSUM_MD5, (guchar *)data, length));
}
