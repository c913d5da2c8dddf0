#include "import/extras.h"

#include "base/error.h"
#include "import/battle_columns.h"
#include "import/values.h"
#include "model/battle/fight.h"
#include "model/battle/sides.h"
#include "model/names/name.h"

#include <jansson.h>

static int word_in(const json_t *object, const char *key, Keyword *words)
{
    const char *word = json_string_value(json_object_get(object, key));
    return word ? keyword_find(words, word) : UNKNOWN;
}

static const char *name_in(Arena *arena, const json_t *object, const char *key)
{
    const char *name = json_string_value(json_object_get(object, key));
    return name ? name_parse(arena, name, NULL) : NULL;
}

static gboolean read_group(Arena *arena, const json_t *json, GPtrArray *groups)
{
    Participant group = participant_blank(0, name_in(arena, json, "name"),
                                          (Result)word_in(json, "result", RESULTS));
    group.side = word_in(json, "side", SIDES);
    group.side_name = name_in(arena, json, "side_name");
    group.in_foe = json_is_true(json_object_get(json, "in_foe"));
    for (int fall = 0; fall < FALL_COUNT; fall++) {
        const json_t *lost = json_object_get(json, FALLS[fall]);
        if (json_integer_value(lost) < 0 || json_integer_value(lost) > STRENGTH_MOST)
            return FALSE;
        group.losses[fall] = json_is_integer(lost) ? (int)json_integer_value(lost) : UNKNOWN;
    }
    participant_add(arena, groups, group);
    return group.name && word_in(json, "result", RESULTS) != UNKNOWN;
}

static GPtrArray *read_groups(Arena *arena, const char *cell, GError **error)
{
    json_auto_t *array = json_loads(cell, 0, NULL);
    GPtrArray *groups = arena_list(arena);
    gboolean sound = json_is_array(array) && json_array_size(array) <= COMBATANTS_MOST;
    for (size_t i = 0; sound && i < json_array_size(array); i++)
        sound = read_group(arena, json_array_get(array, i), groups);
    return sound ? groups
                 : REFUSE_NULL(error,
                               "this is not a list of groups as `muster export battles` writes it");
}

void extras_read_battle(Table *table, BattleBatch *batch, BatchBattle *battle)
{
    const char *cell = table_cell(table, CELL_SECRET);
    GError *cause = NULL;
    int secret = FALSE;
    if (*cell && strcmp(cell, "no") != 0 && !yes_no_parse(cell, &secret, &cause))
        table_refuse(table, CELL_SECRET, &cause);
    battle->secret = (gint8)(battle->secret || secret == TRUE);

    cell = table_cell(table, CELL_GROUPS);
    GPtrArray *groups = *cell ? read_groups(batch->arena, cell, &cause) : NULL;
    if (cause)
        table_refuse(table, CELL_GROUPS, &cause);
    if (groups)
        g_hash_table_insert(
            batch->groups, GINT_TO_POINTER(battle - &g_array_index(batch->battles, BatchBattle, 0)),
            groups);
}

/* A person's may be yes or no. */
static int read_loss(Table *table, const GPtrArray *values, Fall fall)
{
    const char *cell = table_word(table, CELL_LOSSES + fall);
    Value *value =
        *cell ? values_find(table->scratch, values, table_cell(table, CELL_LOSSES + fall)) : NULL;
    /* A number that is explained for another column is still itself here. */
    if (value && !g_ascii_isdigit(*cell) &&
        (g_ascii_isdigit(*value->meaning) || text_is_blank(value->meaning)))
        cell = value_use(value);
    GError *cause = NULL;
    int lost = UNKNOWN;
    if (!*cell || text_is_blank(cell) || yes_no_parse(cell, &lost, NULL) ||
        number_parse(cell, 0, STRENGTH_MOST, &lost, &cause))
        return lost;
    table_refuse(table, CELL_LOSSES + fall, &cause);
    return UNKNOWN;
}

/* NULL where the stance or the result says as much. */
static const char *read_side_name(Table *table, BattleBatch *batch, BatchPart *part)
{
    const char *cell = table_cell(table, CELL_SIDE_NAME);
    GError *cause = NULL;
    part->side_told = (gint8)(*cell != '\0');
    if (!*cell || (part->result < RESULT_COUNT &&
                   strcmp(cell, participant_side(&(Participant){.result = (Result)part->result,
                                                                .side = (Stance)part->side})) == 0))
        return NULL;
    const char *name = name_parse(table->scratch, cell, &cause);
    if (name)
        return g_string_chunk_insert_const(batch->texts, name);
    table_refuse(table, CELL_SIDE_NAME, &cause);
    return NULL;
}

static const char *read_faction(Table *table, BattleBatch *batch)
{
    const char *cell = table_word(table, CELL_FACTION);
    GError *cause = NULL;
    const char *name =
        *cell && !text_is_blank(cell) ? name_parse(table->scratch, cell, &cause) : NULL;
    if (cause)
        table_refuse(table, CELL_FACTION, &cause);
    return name ? g_string_chunk_insert_const(batch->texts, name) : NULL;
}

GPtrArray *extras_kept(const Table *table, const char *about)
{
    GPtrArray *lines = arena_list(table->scratch);
    for (guint i = 0; i < table->own->len; i++) {
        int column = g_array_index(table->own, int, i);
        if (*table_column(table, column))
            g_ptr_array_add(lines, arena_printf(table->scratch, "%s%s%s: %s",
                                                table_title(table, column), about ? " of " : "",
                                                about ? about : "", table_column(table, column)));
    }
    return lines;
}

void extras_read_part(Table *table, const GPtrArray *values, BattleBatch *batch, gboolean first)
{
    int link = (int)batch->parts->len;
    BatchExtra extra = {read_side_name(table, batch, batch_part(batch, link)),
                        .faction = read_faction(table, batch)};
    gboolean any = extra.side_name || extra.faction;
    for (Fall fall = 0; fall < FALL_COUNT; fall++) {
        extra.losses[fall] = first ? read_loss(table, values, fall) : UNKNOWN;
        any |= extra.losses[fall] != UNKNOWN;
    }
    if (any)
        g_hash_table_insert(batch->extras, GINT_TO_POINTER(link),
                            arena_keep(batch->arena, g_memdup2(&extra, sizeof extra)));
}

void extras_finish(const Table *table, BattleBatch *batch)
{
    const gboolean *dropped = table->dropped;
    if (dropped[CELL_GROUPS])
        g_hash_table_remove_all(batch->groups);
    for (guint i = 0; dropped[CELL_SECRET] && i < batch->battles->len; i++)
        g_array_index(batch->battles, BatchBattle, i).secret = FALSE;
    for (guint i = 0; dropped[CELL_SIDE_NAME] && i < batch->parts->len; i++)
        g_array_index(batch->parts, BatchPart, i).side_told = FALSE;

    GHashTableIter each;
    void *item = NULL;
    for (g_hash_table_iter_init(&each, batch->extras);
         g_hash_table_iter_next(&each, NULL, &item);) {
        BatchExtra *extra = item;
        extra->side_name = dropped[CELL_SIDE_NAME] ? NULL : extra->side_name;
        extra->faction = dropped[CELL_FACTION] ? NULL : extra->faction;
        for (int fall = 0; fall < FALL_COUNT; fall++)
            extra->losses[fall] = dropped[CELL_LOSSES + fall] ? UNKNOWN : extra->losses[fall];
    }
}
