#include "store/doctor.h"

#include "store/internal/name_index.h"
#include "store/internal/schema.h"

#include <string.h>

#define BY_RESTORING "`muster restore FILE` brings back a backup; keep this file until it has"
#define BY_EDITING                                                                                 \
    "put the value right with the sqlite3 shell (schema/campaign.sql lists what is allowed), or "  \
    "`muster restore FILE`"
#define BY_MENDING "`muster doctor --fix` works it out again"

#define RESTORING NOTICE("by_restoring", SUGGEST("restore", {NULL}))
#define EDITING NOTICE("by_editing", SUGGEST("restore", {NULL}))
#define MENDING NOTICE("by_mending", SUGGEST("doctor", {"fix", ""}))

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
     "(coalesce(b.ended, b.date), b.position, b.minor)",
     BY_MENDING},
    {"SELECT 'the next battle would reuse a number' FROM campaign WHERE last_battle < (SELECT "
     "max(id) FROM battle)",
     BY_MENDING},
    {"SELECT DISTINCT 'the ledger of ' || s.name || ' has an entry from before any hiring' FROM "
     "entry e JOIN sheet s ON s.id = e.who "
     "WHERE s.kind = 'person' AND e.kind IN ('transfer', 'level', 'adjust', 'leave', 'keep') AND "
     "NOT EXISTS (SELECT 1 FROM entry h WHERE h.who = "
     "e.who AND h.kind "
     "= 'hired' AND h.date <= e.date)",
     "`muster strike ID` removes it"},
    {"SELECT 'the next entry would reuse an id' FROM campaign WHERE last_entry < (SELECT "
     "max(max(id, position)) FROM entry)",
     BY_MENDING},
    {"SELECT 'the battle ' || name || ' has miscounted its groups' FROM battle WHERE groups <> "
     "(SELECT count(*) FROM battle_group WHERE battle = id)",
     BY_MENDING},
    {"SELECT 'entry e' || id || ' is one half of a split or a merge, and the other half is missing "
     "or differs' FROM entry e WHERE kind IN ('split', 'formed', 'merged', 'absorbed') "
     "AND NOT EXISTS (SELECT 1 FROM entry o WHERE o.lead = e.lead AND o.who = e.other AND o.value "
     "= -e.value AND o.date = e.date)",
     "`muster strike` removes it"},
    {"SELECT 'entry e' || e.id || ' has another date, or other losses, than its battle ' || b.name "
     "FROM entry e JOIN battle b ON b.id = e.battle "
     "LEFT JOIN participant p ON p.battle = b.id AND p.who = e.who WHERE e.kind = 'losses' AND "
     "b.id NOT IN (SELECT battle FROM fight) AND (e.date < b.date OR p.who IS NULL OR e.wounded > "
     "coalesce(p.wounded, 0) OR -e.value > coalesce(p.dead, 0) + coalesce(p.captured, "
     "0))",
     "`muster battle edit BATTLE --dead UNIT=N` enters the losses again"},
    {"SELECT u.name || ' is led by ' || l.name || ', who is not a person' FROM sheet u JOIN sheet "
     "l ON l.id = u.leader WHERE l.kind <> 'person'",
     "`muster unit edit NAME --leader NAME` gives it another"},
};

void doctor_add(Store *store, GPtrArray *findings, const Notice *problem, const Notice *remedy)
{
    Finding *finding = ARENA_NEW(store->arena, Finding);
    *finding = (Finding){notice_copy(store->arena, problem), notice_copy(store->arena, remedy)};
    g_ptr_array_add(findings, finding);
}

void doctor_note_failure(Store *store, GPtrArray *findings, const Notice *what)
{
    if (!store_damage(store))
        return;
    doctor_add(store, findings, NOTICE("unreadable", what, store_damage(store)), EDITING);
    g_clear_error(&store->failure);
}

static void examine_form(Store *store, GPtrArray *findings)
{
    if (store->in_wal)
        doctor_add(store, findings, NOTICE("in_wal"),
                   NOTICE("by_leaving_wal", SUGGEST("doctor", {"fix", ""})));
    const GPtrArray *differences = schema_differences(store, latest_version());
    FOR_EACH (const Difference, difference, differences) {
        const Notice *remedy = difference->loses_nothing ? MENDING : RESTORING;
        if (difference->repair && !difference->loses_nothing)
            remedy = NOTICE_NEW(store->arena, "by_dropping", difference->repair);
        doctor_add(store, findings, difference->problem, remedy);
    }
    doctor_note_failure(store, findings, NOTICE("list_tables"));
}

void doctor_examine(Store *store, GPtrArray *findings)
{
    examine_form(store, findings);
    for (gsize i = 0; i < G_N_ELEMENTS(INVARIANTS); i++) {
        g_auto(Query) query = query_open(store, INVARIANTS[i].sql, NULL, 0);
        for (int count = 0; count < MOST_OF_A_KIND && query_next(&query); count++)
            doctor_add(store, findings, NOTICE("verbatim", column_name(&query, 0)),
                       NOTICE("verbatim", INVARIANTS[i].remedy));
        doctor_note_failure(store, findings, NOTICE("a_table"));
    }
    for (int sheets = FALSE; sheets <= TRUE; sheets++) {
        const GPtrArray *misfiled = name_index_misfiled(store, sheets);
        for (guint i = 0; i < MIN(misfiled->len, MOST_OF_A_KIND); i++)
            doctor_add(store, findings,
                       NOTICE("name_key_not_match", ((const Misfiled *)misfiled->pdata[i])->name),
                       MENDING);
        doctor_note_failure(store, findings, NOTICE("a_name"));
    }
}

void doctor_mend(Store *store)
{
    const GPtrArray *differences = schema_differences(store, latest_version());
    FOR_EACH (const Difference, difference, differences)
        if (difference->loses_nothing)
            store_script(store, difference->repair);
    store_script(
        store,
        "UPDATE participant SET date = coalesce(b.ended, b.date), position = b.position, minor = "
        "b.minor FROM battle b WHERE b.id = battle "
        "AND (participant.date, participant.position, participant.minor) <> (coalesce(b.ended, "
        "b.date), b.position, b.minor);"
        "UPDATE battle SET groups = (SELECT count(*) FROM battle_group WHERE battle = id) "
        "WHERE groups <> (SELECT count(*) FROM battle_group WHERE battle = id);"
        "UPDATE campaign SET last_entry = max(last_entry, coalesce((SELECT max(max(id, "
        "position)) FROM entry), 0));"
        "UPDATE campaign SET last_battle = max(last_battle, coalesce((SELECT "
        "max(id) FROM battle), 0))");
    name_index_mend(store);
}
