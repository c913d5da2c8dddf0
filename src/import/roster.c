/* A row of leaders, units or henchmen to a Form. */
#include "base/error.h"
#include "import/dates.h"
#include "import/values.h"
#include "model/name_key.h"

enum { PEOPLE = ROLE_LEADER | ROLE_HENCHMAN, ANY = PEOPLE | ROLE_UNIT };

/* Other headings for a field, written as in a Wanted, and the rosters in which they count. */
static const struct {
    FieldId field;
    int roles;
    const char *headings;
} SYNONYMS[] = {
    {FIELD_NAME, ROLE_LEADER, "leader general commander character charactername person pc"},
    {FIELD_NAME, ROLE_UNIT, "unit unitname company regiment"},
    {FIELD_NAME, ROLE_HENCHMAN, "henchman retainer hireling follower character charactername"},
    {FIELD_SIZE, ROLE_UNIT, "strength men headcount"},
    {FIELD_LEADER, ROLE_UNIT, "commander general captain ledby"},
    {FIELD_LIEGE, ROLE_HENCHMAN, "employer master lord leader serves worksfor"},
    {FIELD_LEVEL, ANY, "lvl " FOUNDRY("detailslevel")},
    {FIELD_MORALE, ANY, "ml " FOUNDRY("detailsmorale")},
    {FIELD_DATE, ROLE_HENCHMAN, "hired hiredate datehired hiredon"},
    {FIELD_STR, PEOPLE, "strength " FOUNDRY("scoresstrvalue")},
    {FIELD_DEX, PEOPLE, "dexterity " FOUNDRY("scoresdexvalue")},
    {FIELD_CON, PEOPLE, "constitution " FOUNDRY("scoresconvalue")},
    {FIELD_INT, PEOPLE, "intelligence " FOUNDRY("scoresintvalue")},
    {FIELD_WIS, ANY, "wisdom " FOUNDRY("scoreswisvalue")},
    {FIELD_CHA, PEOPLE, "charisma " FOUNDRY("scoreschavalue")},
    {FIELD_ALIGNMENT, ANY, "align al"},
    {FIELD_TRAIT, PEOPLE, "traits"},
    {FIELD_WAGE, ANY, "wages salary"},
    {FIELD_NOTES, ANY, "note gmnotes comment comments remarks"},
};

typedef struct {
    Table *table;
    const GPtrArray *values;
    Dates *dates;
} Reader;

static Layout *layout_of(Arena *arena, Role role)
{
    Layout *layout = ARENA_NEW(arena, Layout);
    for (int id = 0; id < FIELD_COUNT; id++)
        if ((FIELDS[id].roles & (int)role) && (FIELDS[id].uses & USE_IMPORT))
            layout->fields[id] = (Wanted){
                FIELDS[id].name, .need = FIELDS[id].uses & USE_IF_VALID ? NEED_IF_VALID : NEED_NOT};
    for (gsize i = 0; i < G_N_ELEMENTS(SYNONYMS); i++)
        if (SYNONYMS[i].roles & (int)role)
            layout->fields[SYNONYMS[i].field].synonyms = SYNONYMS[i].headings;
    layout->fields[FIELD_NAME].need = NEED_ALWAYS;
    layout->takes_own = TRUE;
    return layout;
}

static guint64 date_fields(void)
{
    guint64 fields = 0;
    for (int id = 0; id < FIELD_COUNT; id++)
        fields |= (guint64)(FIELDS[id].type == TYPE_DATE) << id;
    return fields;
}

static gboolean takes_words(FieldId id)
{
    return FIELDS[id].words || FIELDS[id].type == TYPE_YES_NO || FIELDS[id].type == TYPE_SYSTEM;
}

/* A meaning counts only in the columns that can take it: 1=elite leaves a 1 under `raise` alone. */
static gboolean can_mean(Arena *arena, const World *world, FieldId id, const char *meaning)
{
    Form trial = {0};
    return takes_words(id) && form_put(arena, &trial, id, meaning, world, NULL);
}

static gboolean check_source(Arena *arena, const ImportSource *source, const Layout *layout,
                             const GPtrArray *values, GError **error)
{
    FOR_EACH (const Value, value, values) {
        gboolean fits = FALSE;
        for (int id = 0; id < FIELD_COUNT && !fits; id++)
            fits = layout->fields[id].name &&
                   can_mean(arena, source->world, (FieldId)id, value->meaning);
        if (!fits)
            return REFUSE(error,
                          "--value %s: no field takes \"%s\"; a meaning is yes, no, none or a word "
                          "that a flag takes",
                          value->typed, value->meaning);
    }
    return !source->split ||
           REFUSE(error, "--split is for battles, as a roster has one name a row; leave it out");
}

static gboolean read_words(const Reader *reader, Form *form, FieldId id, GError **error)
{
    Arena *scratch = reader->table->scratch;
    const World *world = reader->table->source->world;
    const char *cell = table_cell(reader->table, id);
    const char *meaning = values_meaning(scratch, reader->values, cell);
    g_autoptr(GError) cause = NULL;
    form->traits_are_whole |= FIELDS[id].type == TYPE_TRAITS;
    return form_put(scratch, form, id,
                    meaning && can_mean(scratch, world, id, meaning) ? meaning : cell, world,
                    &cause) ||
           REFUSE(error,
                  "%s (--value TEXT=MEANING explains a word; --map %s=none skips the column)",
                  cause->message, FIELDS[id].name);
}

static gboolean read_plain(const Reader *reader, Form *form, FieldId id, GError **error)
{
    const char *cell = table_cell(reader->table, id);
    if (!form_put(reader->table->report->arena, form, id, cell, reader->table->source->world,
                  error))
        return FALSE;
    form->size_is_change = FALSE;
    return id != FIELD_SIZE || form->value[id] >= 0 ||
           REFUSE(error, "%s is not a size: give how many they are", cell);
}

static void read_form(const Reader *reader, Form *form)
{
    Table *table = reader->table;
    for (int field = 0; field < FIELD_COUNT; field++) {
        FieldId id = (FieldId)field;
        GError *cause = NULL;
        if (!*table_cell(table, field) && id != FIELD_NAME)
            continue;
        if (FIELDS[id].type == TYPE_DATE)
            form->given[id] =
                dates_read(reader->dates, field, &form->value[id]) && form->value[id] != UNDATED;
        else if (!(takes_words(id) ? read_words : read_plain)(reader, form, id, &cause))
            table_refuse(table, field, &cause);
    }
}

/* A column of that name may hold anything, so unasked it is read only as a score that the row's
 * system has. */
static void check_score(Table *table, Role role, const Form *form)
{
    const System *system = form->given[FIELD_RULES] ? form->system : table->source->world->system;
    gboolean has_scores =
        system->book && (role == ROLE_UNIT || form->given[FIELD_RULES] || system->loyalty);
    GError *cause = NULL;
    if (!form->text[FIELD_MORALE] || table->header->columns.mapped[FIELD_MORALE] ||
        (has_scores && rulebook_score(system->book, form->text[FIELD_MORALE], &(int){0}, &cause)))
        return;
    if (!has_scores)
        (void)REFUSE(&cause, "it is for a follower who plays no published game");
    table_refuse(table, FIELD_MORALE, &cause);
}

static void read_own_fields(Table *table, Form *form)
{
    for (guint i = 0; i < table->own->len && !table->bad; i++) {
        int column = g_array_index(table->own, int, i);
        const char *heading = table->header->row.cells[column];
        const char *cell = table_column(table, column);
        g_autoptr(GError) cause = NULL;
        if (!*cell ||
            form_put_own(table->report->arena, form, heading + strlen(OWN_COLUMN), cell, &cause))
            continue;
        import_report_bad(table->report, table->row->line,
                          column_title(table->report->arena, &table->header->row, column),
                          cause->message);
        table->bad = TRUE;
    }
}

static void forget_dropped(const Table *table, const GPtrArray *rows)
{
    FOR_EACH (RosterRow, row, rows)
        for (int id = 0; id < FIELD_COUNT; id++) {
            row->form.given[id] &= !table->dropped[id];
            row->form.text[id] = table->dropped[id] ? NULL : row->form.text[id];
        }
}

/* `seen` maps the key of each name so far to its line. */
static void check_name(Table *table, GHashTable *seen, const RosterRow *row)
{
    const char *name = row->form.text[FIELD_NAME];
    if (!name)
        return;
    char *key = name_key(table->scratch, name);
    const int *first = g_hash_table_lookup(seen, key);
    if (!first) {
        g_hash_table_insert(seen, g_strdup(key), g_memdup2(&row->line, sizeof row->line));
        return;
    }
    GError *cause = g_error_new(MUSTER_ERROR, FAULT_REFUSED, "%s is already on %s %d; keep one row",
                                name, table->report->counted, *first);
    table_refuse(table, FIELD_NAME, &cause);
}

GPtrArray *import_read_roster(const ImportSource *source, Role role, ImportReport *report,
                              GError **error)
{
    Arena *arena = report->arena;
    const Layout *layout = layout_of(arena, role);
    const GPtrArray *values = values_parse(arena, source->values, error);
    if (!values || !check_source(arena, source, layout, values, error))
        return NULL;
    g_autoptr(Table) table = table_open(source, layout, 1, report, error);
    if (!table)
        return NULL;

    g_autoptr(Dates) dates = dates_new(table, date_fields());
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    Reader reader = {table, values, dates};
    GPtrArray *rows = arena_list(arena);
    while (table_next(table)) {
        RosterRow row = {.line = table->row->line};
        read_form(&reader, &row.form);
        check_score(table, role, &row.form);
        read_own_fields(table, &row.form);
        check_name(table, seen, &row);
        if (table->bad)
            report->bad++;
        else
            g_ptr_array_add(rows, arena_keep(arena, g_memdup2(&row, sizeof row)));
    }
    forget_dropped(table, rows);
    return table_finish(table, error) ? rows : NULL;
}
