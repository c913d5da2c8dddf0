/* A row of battles, in either layout, to its battle and its participants. */
#include "base/error.h"
#include "import/dates.h"
#include "import/extras.h"
#include "import/gather.h"
#include "import/memo.h"
#include "import/parts.h"
#include "import/values.h"
#include "import/verdicts.h"
#include "model/name.h"

#include <string.h>

enum {
    CELL_BATTLE,
    CELL_NAME,
    CELL_ATTACKER,
    CELL_DEFENDER,
    CELL_RESULT,
    CELL_SIDE,
    CELL_NUMBER,
    CELL_DATE,
    CELL_MINOR,
    CELL_DETAIL, /* one for each Detail */
};

G_STATIC_ASSERT(CELL_DETAIL + DETAIL_COUNT <= CELL_SECRET);

#define BATTLE_SYNONYMS "battlename engagement fight encounter"
#define RESULT_SYNONYMS "outcome results wl wld"
#define EITHER_LAYOUT                                                                              \
    SECRET_COLUMN, [CELL_NUMBER] = {"number"},                                                     \
                   [CELL_DATE] = {"date", "year when battledate gamedate ingamedate"},             \
                   [CELL_MINOR] = {"minor"},                                                       \
                   [CELL_DETAIL + DETAIL_PLACE] = {"place", "location where site"},                \
                   [CELL_DETAIL + DETAIL_FOE] = {"foe", "foes enemy enemies opponent against"},    \
                   [CELL_DETAIL +                                                                  \
                       DETAIL_NOTES] = {"notes", "note gmnotes comment comments remarks"}

static const Layout LAYOUTS[] = {
    {"a row per battle",
     {
         [CELL_BATTLE] = {"battle", "name " BATTLE_SYNONYMS, NEED_ALWAYS},
         [CELL_ATTACKER] = {"attacker", "attackers", NEED_TELLING},
         [CELL_DEFENDER] = {"defender", "defenders", NEED_TELLING},
         [CELL_RESULT] = {"result", "attackerresult attackeroutcome " RESULT_SYNONYMS, NEED_ALWAYS},
         EITHER_LAYOUT,
     }},
    {"a row per participant",
     {
         [CELL_BATTLE] = {"battle", BATTLE_SYNONYMS, NEED_ALWAYS},
         [CELL_NAME] = {"name", "general commander leader participant character person who",
                        NEED_ALWAYS},
         [CELL_RESULT] = {"result", RESULT_SYNONYMS, NEED_ALWAYS},
         [CELL_SIDE] = {"side"},
         PARTICIPANT_COLUMNS,
         EITHER_LAYOUT,
     }},
};

typedef struct {
    Table *table;
    const GPtrArray *values;
    Dates *dates;
    Gathering *gathering;
    Parts *parts;
    Verdicts *verdicts;
    GHashTable *minors, *sides; /* memos */
    BatchBattle *battle;        /* that of the present row; before it is found, that of the last */
    GArray *found;              /* of BatchPart: the present row's */
} Reader;

static gboolean side_parse(const char *text, int *side, GError **error)
{
    *side = keyword_find(SIDES, text);
    if (*side == SIDE_UNKNOWN)
        *side = keyword_find(STANCES, text);
    return *side != SIDE_UNKNOWN || text_is_blank(text) ||
           REFUSE(error,
                  "\"%s\" is neither attacker nor defender; say which with --value, or leave the "
                  "column out with --map side=none",
                  text);
}

static gboolean check_source(const ImportSource *source, const GPtrArray *values, GError **error)
{
    int read = 0;
    FOR_EACH (const Value, value, values)
        if (verdict_find(value->meaning) == UNKNOWN && !side_parse(value->meaning, &read, NULL) &&
            !yes_no_parse(value->meaning, &read, NULL))
            return REFUSE(error,
                          "--value %s: a meaning is win, loss, draw, attacker, defender, yes, no "
                          "or none",
                          value->typed);
    return !source->split || *source->split ||
           REFUSE(error, "--split needs what stands between two names, as in --split \"&\"");
}

static void read_name(const Reader *reader, BatchBattle *heading)
{
    Table *table = reader->table;
    const char *cell = table_cell(table, CELL_BATTLE);
    if (reader->battle && *cell && strcmp(cell, reader->battle->name) == 0) {
        heading->name = reader->battle->name;
        heading->key = reader->battle->key;
        return;
    }
    GError *cause = NULL;
    heading->name = name_parse(table->scratch, cell, &cause);
    if (!heading->name) {
        table_refuse(table, CELL_BATTLE, &cause);
        heading->name = "";
    }
    heading->key = name_key(table->scratch, heading->name);
}

static void find_battle(Reader *reader)
{
    Table *table = reader->table;
    BatchBattle heading = {0};
    GError *cause = NULL;
    read_name(reader, &heading);
    if (!dates_read(reader->dates, CELL_DATE, &heading.date))
        heading.date = UNREAD;
    const char *number = table_cell(table, CELL_NUMBER);
    if (*number && !number_parse(number, 0, G_MAXINT, &heading.number, &cause)) {
        table_refuse(table, CELL_NUMBER, &cause);
        heading.number = UNREAD;
    }
    reader->battle = table_has(table, CELL_NAME) ? gathering_find(reader->gathering, &heading)
                                                 : gathering_add(reader->gathering, &heading);
}

typedef gboolean (*WordParser)(const char *text, int *value, GError **error);

/* A cell's value, by what --value says of it where `parse` takes that. Empty is UNKNOWN. */
static int read_word(const Reader *reader, int field, GHashTable *memo, WordParser parse)
{
    const char *cell = table_cell(reader->table, field);
    gint64 known = UNKNOWN;
    if (!*cell || memo_find(memo, cell, &known))
        return (int)known;
    const char *meaning = values_meaning(reader->table->scratch, reader->values, cell);
    GError *cause = NULL;
    int value = UNKNOWN;
    if (!(meaning && parse(meaning, &value, NULL)) && !parse(cell, &value, &cause)) {
        table_refuse(reader->table, field, &cause);
        return UNKNOWN;
    }
    memo_keep(memo, cell, value);
    return value;
}

static gboolean read_minor(const Reader *reader, GError **error)
{
    int minor = read_word(reader, CELL_MINOR, reader->minors, yes_no_parse);
    if (minor == UNKNOWN)
        return TRUE;
    if (reader->battle->minor == !minor)
        return REFUSE(error, "an earlier row of this battle says %s; correct one of them",
                      minor ? "no" : "yes");
    reader->battle->minor = (gint8)minor;
    return TRUE;
}

static void find_part(const Reader *reader, int field, const char *text, Side side)
{
    BatchPart part = {.line = reader->table->row->line, .side = (gint8)side};
    GError *cause = NULL;
    if (!parts_name(reader->parts, text, &part.name, &cause))
        table_refuse(reader->table, field, &cause);
    else if (part.name != UNKNOWN)
        g_array_append_val(reader->found, part);
}

static void find_parts(const Reader *reader, int field, Side side)
{
    const char *cell = table_cell(reader->table, field);
    const char *split = reader->table->source->split;
    if (!split || text_is_blank(cell)) {
        find_part(reader, field, cell, side);
        return;
    }
    g_auto(GStrv) names = g_strsplit(cell, split, -1);
    for (char **name = names; *name; name++)
        find_part(reader, field, g_strstrip(*name), side);
}

static void read_parts(const Reader *reader)
{
    Table *table = reader->table;
    gboolean both_sides = !table_has(table, CELL_NAME);
    GError *cause = NULL;
    g_array_set_size(reader->found, 0);
    if (both_sides) {
        find_parts(reader, CELL_ATTACKER, SIDE_ATTACKER);
        find_parts(reader, CELL_DEFENDER, SIDE_DEFENDER);
    } else {
        int side = read_word(reader, CELL_SIDE, reader->sides, side_parse);
        find_parts(reader, CELL_NAME, (Side)side);
    }

    const char *cell = table_cell(table, CELL_RESULT);
    int result = UNKNOWN;
    if (reader->found->len == 0 && (!*cell || text_is_blank(cell)))
        return;
    if (!verdicts_read(reader->verdicts, cell, &result, &cause))
        table_refuse(table, CELL_RESULT, &cause);
    for (guint i = 0; !table->bad && i < reader->found->len; i++) {
        BatchPart part = g_array_index(reader->found, BatchPart, i);
        part.result =
            (gint8)(both_sides && part.side == SIDE_DEFENDER ? verdict_against(result) : result);
        parts_add(reader->parts, reader->battle, part);
        extras_read_part(table, reader->parts->batch, i == 0);
    }
}

static void read_row(Reader *reader)
{
    Table *table = reader->table;
    GError *cause = NULL;
    find_battle(reader);
    for (int detail = 0; detail < DETAIL_COUNT; detail++)
        if (!gathering_detail(reader->gathering, reader->battle, (Detail)detail,
                              table_cell(table, CELL_DETAIL + detail), &cause))
            table_refuse(table, CELL_DETAIL + detail, &cause);
    if (!read_minor(reader, &cause))
        table_refuse(table, CELL_MINOR, &cause);
    extras_read_battle(table, reader->parts->batch, reader->battle);
    read_parts(reader);
    if (table->bad)
        reader->battle->bad = TRUE;
}

BattleBatch *import_read_battles(const ImportSource *source, ImportReport *report, GError **error)
{
    const GPtrArray *values = values_parse(report->arena, source->values, error);
    if (!values || !check_source(source, values, error))
        return NULL;
    g_autoptr(Table) table = table_open(source, LAYOUTS, G_N_ELEMENTS(LAYOUTS), report, error);
    if (!table)
        return NULL;

    g_autoptr(BattleBatch) batch = battle_batch_new();
    g_autoptr(Dates) dates = dates_new(table, BIT(CELL_DATE));
    g_autoptr(Gathering) gathering = gathering_new(batch);
    g_auto(Parts) parts = parts_start(batch);
    g_auto(Verdicts) verdicts = verdicts_start(table, values);
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(BatchPart));
    g_autoptr(GHashTable) minors = memo_new();
    g_autoptr(GHashTable) sides = memo_new();
    Reader reader = {table,     values, dates, gathering, &parts,
                     &verdicts, minors, sides, NULL,      found};
    while (table_next(table))
        read_row(&reader);
    if (!table_finish(table, error))
        return NULL;
    gathering_finish(gathering);
    extras_finish(table, batch);
    parts_finish(&parts, verdicts_settle(&verdicts), report);
    return g_steal_pointer(&batch);
}
