#include "store/doctor.h"

#include "base/error.h"
#include "model/name.h"
#include "store/internal/query.h"
#include "store/sheets.h"

#include <string.h>

#define BY_RESTORING "`muster restore FILE` brings back a backup; keep this file until it has"
#define BY_EDITING                                                                                 \
    "put the value right with the sqlite3 shell (schema/campaign.sql lists what is allowed), or "  \
    "`muster restore FILE`"
#define BY_MENDING "`muster doctor --fix` works it out again"

enum { MOST_OF_A_KIND = 20 };

/* Each row of `sql` is a problem. */
static const struct {
    const char *sql;
    const char *remedy;
} INVARIANTS[] = {
    {"SELECT 'SQLite finds: ' || integrity_check FROM pragma_integrity_check "
     "WHERE integrity_check <> 'ok' AND integrity_check NOT LIKE 'CHECK%'",
     BY_RESTORING},
    {"SELECT 'SQLite finds: ' || integrity_check FROM pragma_integrity_check WHERE integrity_check "
     "LIKE 'CHECK%'",
     BY_EDITING},
    {"SELECT DISTINCT 'a row of ' || \"table\" || ' points to a missing row of ' || parent FROM "
     "pragma_foreign_key_check",
     "put the missing row back or delete the other with the sqlite3 shell, or `muster restore "
     "FILE`"},
    {"SELECT DISTINCT 'the results of ' || b.name || ' (#' || b.id || ') have another date, order "
     "or minor mark than the battle' "
     "FROM participant p JOIN battle b ON b.id = p.battle WHERE (p.date, p.position, p.minor) <> "
     "(b.date, b.position, b.minor)",
     BY_MENDING},
    {"SELECT 'the next battle would reuse a number' FROM campaign WHERE last_battle < (SELECT "
     "max(id) FROM battle)",
     BY_MENDING},
    {"SELECT 'the battle ' || b.name || ' is dated after today' FROM battle b, campaign WHERE date "
     "> today",
     "move today with `muster date set DATE`, or the battle with `muster battle edit`"},
    {"SELECT DISTINCT 'the ledger of ' || s.name || ' has an entry from before any hiring' FROM "
     "entry e JOIN sheet s ON s.id = e.who "
     "WHERE s.kind = 'person' AND NOT EXISTS (SELECT 1 FROM entry h WHERE h.who = e.who AND h.kind "
     "= 'hired' AND h.date <= e.date)",
     "`muster henchman strike NAME ENTRY` removes it"},
    {"SELECT u.name || ' is led by ' || l.name || ', who is not a person' FROM sheet u JOIN sheet "
     "l ON l.id = u.leader WHERE l.kind <> 'person'",
     "`muster unit edit NAME --leader NAME` gives it another"},
};

void doctor_add(Store *store, GPtrArray *findings, const char *problem, const char *remedy)
{
    Finding *finding = ARENA_NEW(store->arena, Finding);
    *finding = (Finding){problem, remedy};
    g_ptr_array_add(findings, finding);
}

void doctor_note_failure(Store *store, GPtrArray *findings, const char *what)
{
    static const char opening[] = " is damaged: ";
    if (!g_error_matches(store->failure, MUSTER_ERROR, FAULT_UNSOUND))
        return;
    const char *from = store->failure->message + strlen(store->path) + strlen(opening);
    int length = (int)(strrchr(from, ';') - from);
    doctor_add(store, findings,
               arena_printf(store->arena, "%s cannot be read: %.*s", what, length, from),
               BY_EDITING);
    g_clear_error(&store->failure);
}

/* A name whose stored key is out of step with it. */
typedef struct {
    Id id;
    const char *name, *key;
} Misfiled;

static gboolean words_fit(Store *store, Id sheet, const char *key)
{
    gint64 words = 0;
    for (const char *word = key; word; word = name_next_word(word), words++)
        if (!RUN(store, "SELECT 1 FROM name_word WHERE sheet = ? AND word = ?", INT(sheet),
                 TEXT(word)))
            return FALSE;
    return RUN(store, "SELECT count(*) FROM name_word WHERE sheet = ?", INT(sheet)) == words;
}

static GPtrArray *find_misfiled(Store *store, gboolean sheets)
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

void doctor_examine(Store *store, GPtrArray *findings)
{
    for (gsize i = 0; i < G_N_ELEMENTS(INVARIANTS); i++) {
        g_auto(Query) query = query_open(store, INVARIANTS[i].sql, NULL, 0);
        for (int count = 0; count < MOST_OF_A_KIND && query_next(&query); count++)
            doctor_add(store, findings, column_name(&query, 0), INVARIANTS[i].remedy);
        doctor_note_failure(store, findings, "a table");
    }
    for (int sheets = FALSE; sheets <= TRUE; sheets++) {
        const GPtrArray *misfiled = find_misfiled(store, sheets);
        for (guint i = 0; i < MIN(misfiled->len, MOST_OF_A_KIND); i++)
            doctor_add(
                store, findings,
                arena_printf(store->arena,
                             "the name key of %s does not match the name, so it cannot be found",
                             ((const Misfiled *)misfiled->pdata[i])->name),
                BY_MENDING);
        doctor_note_failure(store, findings, "a name");
    }
}

void doctor_mend(Store *store)
{
    store_script(store, "UPDATE participant SET date = b.date, position = b.position, minor = "
                        "b.minor FROM battle b WHERE b.id = battle "
                        "AND (participant.date, participant.position, participant.minor) <> "
                        "(b.date, b.position, b.minor);"
                        "UPDATE campaign SET last_battle = max(last_battle, coalesce((SELECT "
                        "max(id) FROM battle), 0))");
    const GPtrArray *battles = find_misfiled(store, FALSE);
    FOR_EACH (const Misfiled, battle, battles)
        RUN(store, "UPDATE battle SET key = ?2 WHERE id = ?1", INT(battle->id), TEXT(battle->key));
    const GPtrArray *sheets = find_misfiled(store, TRUE);
    FOR_EACH (const Misfiled, sheet, sheets) {
        /* Two sheets given one name cannot share a key: the second stays a finding. */
        RUN(store, "UPDATE OR IGNORE sheet SET key = ?2 WHERE id = ?1", INT(sheet->id),
            TEXT(sheet->key));
        sheets_file_words(store, sheet->id, sheet->key);
    }
}
