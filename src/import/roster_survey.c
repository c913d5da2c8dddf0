#include "import/roster_survey.h"

#include "base/error.h"
#include "import/roster_cells.h"
#include "import/values.h"

typedef struct {
    Role role;
    const GPtrArray *values;
    const char *doubts[FIELD_COUNT]; /* why a column is not to be read unasked, or NULL */
    gboolean any_class, only_bases;
} Survey;

static gboolean is_unasked(const Table *table, FieldId id)
{
    return table_has(table, id) && !table->header->columns.mapped[id];
}

/* Unasked, `morale` is read only as a score that the row's system has. */
static gboolean check_score(const Table *table, Survey *survey, const Form *form, GError **error)
{
    const System *system = form->given[FIELD_RULES] ? form->system : table->source->world->system;
    gboolean follows_campaign =
        survey->role == ROLE_UNIT || form->given[FIELD_RULES] || system->loyalty;
    if (system->book && follows_campaign)
        return rulebook_score(system->book, form->text[FIELD_MORALE], &(int){0}, error);
    survey->only_bases &= (!follows_campaign || system_owns(system, "base")) &&
                          number_parse(form->text[FIELD_MORALE], 0, SCORE_MOST, &(int){0}, NULL);
    return REFUSE(error, "it is for a follower who plays no published game");
}

static gboolean look_at_row(Table *table, void *data)
{
    Survey *survey = data;
    Form form = {0};
    for (FieldId id = 0; id < FIELD_COUNT; id++) {
        gboolean doubtful = is_unasked(table, id) && (FIELDS[id].uses & USE_IF_VALID);
        g_autoptr(GError) cause = NULL;
        if (!*table_cell(table, id) || !(doubtful || id == FIELD_RULES || id == FIELD_CLASS))
            continue;
        gboolean read =
            field_read(table, table->scratch, survey->values, &form, id, &cause) &&
            (id != FIELD_MORALE || !form.text[id] || check_score(table, survey, &form, &cause));
        survey->any_class |= id == FIELD_CLASS && read && !form.emptied[id];
        if (!read && !survey->doubts[id])
            survey->doubts[id] =
                arena_printf(table->report->lasting, "on %s %d %s", table->report->counted,
                             table->row->line, text_shorten(table->scratch, cause->message));
    }
    return TRUE;
}

static void pass_over(Table *table, FieldId id, const char *why, gboolean is_base)
{
    const char *title = table_title(table, table->header->columns.of[id]);
    const char *map = import_pair(table->scratch, "map", FIELDS[id].name, title);
    if (is_base) {
        table_note(table, "if the column %s holds each one's base, %s reads it", title, map);
        import_report_flag(table->report, "%s", map);
    } else if (id == FIELD_CLASS) {
        table_note(
            table,
            "the column %s does not hold muster's morale classes, so it has no effect on morale",
            title);
    } else {
        table_note(table,
                   "the column %s is not read as `%s`, because %s; %s lists the rows to correct",
                   title, FIELDS[id].name, why, map);
    }
    table_pass_over(table, id);
}

/* What reading a column as a field would need. */
typedef struct {
    FieldId id;
    int column;
    GPtrArray *strange; /* of strings: its cells that the field cannot take, each once */
} Offering;

static gboolean look_at_offer(Table *table, void *data)
{
    enum { STRANGE_MOST = 12 };
    Offering *offer = data;
    const char *cell = table_column(table, offer->column);
    if (*cell && !cell_is_unknown(cell) &&
        !form_put(table->scratch, &(Form){0}, offer->id, cell, table->source->world, NULL) &&
        !g_ptr_array_find_with_equal_func(offer->strange, cell, g_str_equal, NULL))
        g_ptr_array_add(offer->strange, arena_text(table->report->lasting, cell));
    return offer->strange->len < STRANGE_MOST;
}

static void offer_column(Table *table, FieldId id, const GPtrArray *values)
{
    Offering offer = {id, table->header->columns.maybe[id], arena_list(table->report->lasting)};
    table_look_ahead(table, look_at_offer, &offer);
    FOR_EACH (const char, cell, offer.strange)
        if (!FIELDS[id].words || !values_guess(table->scratch, cell, FIELDS[id].words))
            return;
    guint first = table->report->flags->len;
    const char *title = table_title(table, offer.column);
    import_report_pair(table->report, "map", FIELDS[id].name, title);
    FOR_EACH (const char, cell, offer.strange)
        if (!values_find(table->scratch, values, cell))
            field_suggest(table, id, cell);
    table_note(table, "if the column %s is `%s`, %s reads it", title, FIELDS[id].name,
               text_phrase(table->scratch, table->report->flags, first,
                           table->report->flags->len - first));
}

void roster_survey(Table *table, Role role, const GPtrArray *values)
{
    Survey survey = {role, values,
                     .only_bases =
                         !table_has(table, FIELD_BASE) && !table->source->world->system->book};
    gboolean any_doubtful = is_unasked(table, FIELD_CLASS);
    for (FieldId id = 0; id < FIELD_COUNT; id++)
        any_doubtful |= is_unasked(table, id) && (FIELDS[id].uses & USE_IF_VALID);
    if (any_doubtful)
        table_look_ahead(table, look_at_row, &survey);
    for (FieldId id = 0; id < FIELD_COUNT; id++) {
        gboolean doubted =
            id == FIELD_CLASS ? !survey.any_class : (FIELDS[id].uses & USE_IF_VALID) != 0;
        if (is_unasked(table, id) && doubted && survey.doubts[id])
            pass_over(table, id, survey.doubts[id], id == FIELD_MORALE && survey.only_bases);
        else if (!table_has(table, id) && table->header->columns.maybe[id] != NO_COLUMN)
            offer_column(table, id, values);
    }
}
