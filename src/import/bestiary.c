/* A row of a bestiary to a creature with its score. */

#include "import/columns.h"
#include "import/import.h"
#include "import/table.h"
#include "model/battle/creature.h"
#include "model/names/name.h"

enum { CELL_NAME, CELL_MORALE, NAMES_NOTED = 5 };

static const Layout LAYOUT = {
    "a row per creature",
    {[CELL_NAME] = {"name", "monster creature monstername", NEED_ALWAYS},
     [CELL_MORALE] = {"morale", "ml moralescore " FOUNDRY("detailsmorale"), NEED_ALWAYS}}};

/* The first number in the cell, as in "7 (9 with a leader)"; NO_SCORE if it has none. */
static int first_number(const char *cell)
{
    const char *digits = cell + strcspn(cell, "0123456789");
    if (!*digits)
        return NO_SCORE;
    const char *sign = digits > cell ? g_utf8_prev_char(digits) : digits;
    gboolean negative = g_utf8_strchr("-−–", -1, g_utf8_get_char(sign)) &&
                        (sign == cell || !g_ascii_isalpha(sign[-1]));
    int size = (int)MIN(g_ascii_strtoll(digits, NULL, 10), MORALE_MOST + 1);
    return negative ? -size : size;
}

static void note_left_out(const Table *table, GPtrArray *names, const char *why)
{
    table->report->skipped += (int)names->len;
    FOR_EACH (const char, name, names)
        names->pdata[name_at] = arena_printf(table->scratch, "\"%s\"", name);
    if (names->len)
        table_note(table, "%s %s: %s",
                   count_text(table->scratch, names->len, "row has", "rows have"), why,
                   text_join(table->scratch, names, NAMES_NOTED));
}

GPtrArray *import_read_bestiary(const ImportSource *source, const Rulebook *book,
                                ImportReport *report, GError **error)
{
    Arena *arena = report->arena;
    g_autoptr(Table) table = table_open(source, &LAYOUT, 1, report, error);
    if (!table)
        return NULL;
    GPtrArray *creatures = arena_list(arena);
    GPtrArray *unscored = arena_list(arena);
    GPtrArray *outside = arena_list(arena);
    GPtrArray *repeated = arena_list(arena);
    GHashTable *keys = arena_table(arena, g_str_hash, g_str_equal);
    while (table_next(table)) {
        GError *cause = NULL;
        Creature creature = {name_parse(arena, table_line(table, CELL_NAME), &cause), book->id,
                             first_number(table_cell(table, CELL_MORALE))};
        if (cause)
            table_refuse(table, CELL_NAME, &cause);
        if (table->bad)
            report->bad++;
        else if (creature.morale == NO_SCORE)
            g_ptr_array_add(unscored, (char *)creature.name);
        else if (creature.morale < book->least || creature.morale > book->most)
            g_ptr_array_add(outside, (char *)creature.name);
        else if (!g_hash_table_add(keys, creature_key(arena, creature.name)))
            g_ptr_array_add(repeated, (char *)creature.name);
        else
            g_ptr_array_add(creatures, arena_keep(arena, g_memdup2(&creature, sizeof creature)));
    }
    report->skipped_why = "";
    note_left_out(table, unscored, "no score");
    note_left_out(table, outside,
                  arena_printf(arena, "a score outside the %d to %d of %s", book->least, book->most,
                               book->id));
    note_left_out(table, repeated, "the name of an earlier row, whose score is kept");
    return table_finish(table, error) ? creatures : NULL;
}
