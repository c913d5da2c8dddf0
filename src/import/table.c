#include "import/table.h"

#include "model/name.h"

#include <string.h>

enum { ROWS_A_PROGRESS = 1 << 14 };

static void report_columns(Table *table)
{
    ImportReport *report = table->report;
    const Row *headings = &table->header->row;
    const Columns *columns = &table->header->columns;
    gboolean used[ROW_MOST_CELLS] = {0};
    report->layout = columns->layout->title;
    for (int field = 0; field < LAYOUT_MOST_FIELDS; field++) {
        if (!table_has(table, field))
            continue;
        Mapping *mapping = ARENA_NEW(report->arena, Mapping);
        *mapping = (Mapping){columns->layout->fields[field].name,
                             column_title(report->arena, headings, columns->of[field])};
        g_ptr_array_add(report->mappings, mapping);
        used[columns->of[field]] = TRUE;
    }
    for (int i = 0; i < headings->count; i++) {
        if (!used[i] && columns->layout->takes_own &&
            g_ascii_strncasecmp(headings->cells[i], OWN_COLUMN, strlen(OWN_COLUMN)) == 0)
            g_array_append_val(table->own, i);
        else if (!used[i] && *headings->cells[i])
            g_ptr_array_add(report->ignored, (char *)column_title(report->arena, headings, i));
        else if (!used[i])
            g_array_append_val(table->unnamed, i);
    }
    if (table->header->titles)
        table_note(table, "the headings are on %s %d; skipped %s above them", report->counted,
                   headings->line,
                   count_text(table->scratch, table->header->titles, "row", "rows"));
}

Table *table_open(const ImportSource *source, const Layout *layouts, int layout_count,
                  ImportReport *report, GError **error)
{
    g_auto(Input) input = {0};
    if (!input_open(&input, source, error))
        return NULL;
    report->counted = input.cells ? input.cells->counted : report->counted;
    Search search = {layouts, layout_count, source->maps};
    const Header *header = header_find(report->arena, &input, &search, error);
    if (!header)
        return NULL;
    Table *table = g_new(Table, 1);
    *table = (Table){.source = source,
                     .report = report,
                     .scratch = arena_new(),
                     .header = header,
                     .input = input,
                     .rows = input.cells ? rows_of_cells(input.cells)
                                         : rows_new(input.text, header->separator),
                     .unnamed = g_array_new(FALSE, FALSE, sizeof(int)),
                     .own = g_array_new(FALSE, FALSE, sizeof(int))};
    input = (Input){0};
    report_columns(table);
    return table;
}

void table_free(Table *table)
{
    rows_free(table->rows);
    input_clear(&table->input);
    arena_free(table->scratch);
    g_array_unref(table->unnamed);
    g_array_unref(table->own);
    g_clear_error(&table->fault);
    g_free(table);
}

/* Lists pasted one under another repeat their header. */
static gboolean is_header(const Header *header, const Row *row)
{
    for (int field = 0; field < LAYOUT_MOST_FIELDS; field++) {
        int column = header->columns.of[field];
        if (column != NO_COLUMN &&
            g_ascii_strcasecmp(row_cell(row, column), header->row.cells[column]) != 0)
            return FALSE;
    }
    return TRUE;
}

/* "Total" and then only figures. An exported row has words too, so a person may have that name. */
static gboolean is_total(const Row *row, int first)
{
    static Keyword totals[] = {"total", "totals", "total:", "subtotal", "grand total", "sum", NULL};
    Keyword *word = totals;
    while (*word && g_ascii_strcasecmp(row->cells[first], *word) != 0)
        word++;
    for (int i = first + 1; *word && i < row->count; i++)
        if (row->cells[i][strspn(row->cells[i], "0123456789+-.,' ")])
            return FALSE;
    return *word != NULL;
}

static gboolean is_skipped(Table *table)
{
    const Row *row = table->row;
    if (table->rows_read++ <= table->header->above || is_header(table->header, row))
        return TRUE;
    int first = 0;
    while (!*row->cells[first])
        first++;
    if (!is_total(row, first))
        return row->filled == 1 && strcmp(row->cells[first], "```") == 0;
    if (table->totals++ == 0)
        table->totals_line = row->line;
    return TRUE;
}

/* A column without a heading is worth a mention only once something is found in it. */
static void report_unnamed(Table *table)
{
    ImportReport *report = table->report;
    for (guint i = 0; i < table->unnamed->len;) {
        int column = g_array_index(table->unnamed, int, i);
        if (!*row_cell(table->row, column)) {
            i++;
            continue;
        }
        g_ptr_array_add(report->ignored,
                        (char *)column_title(report->arena, &table->header->row, column));
        g_array_remove_index(table->unnamed, i);
    }
}

/* An unquoted separator pushes cells to the right, past the last heading. */
static void check_width(Table *table)
{
    const Row *row = table->row;
    const Row *headings = &table->header->row;
    if (row->count <= headings->count || table->input.cells)
        return;
    for (int i = row->count - 1; i >= 0 && !*row_cell(headings, i) && !table->bad; i--)
        table->bad = *row->cells[i] != '\0';
    if (table->bad)
        import_report_bad(table->report, row->line, NULL,
                          arena_printf(table->scratch,
                                       "it has %d cells, and the header has %d; put quotes around "
                                       "a cell that holds the separator",
                                       row->count, headings->count));
}

gboolean table_next(Table *table)
{
    do {
        table->row = table->fault ? NULL : rows_next(table->rows, &table->fault);
        if (!table->row)
            return FALSE;
    } while (is_skipped(table));

    arena_release(table->scratch, 0);
    table->bad = FALSE;
    report_unnamed(table);
    check_width(table);
    if (table->rows_read % ROWS_A_PROGRESS == 0 && table->input.text) {
        gint64 done = 0;
        gint64 total = 0;
        text_progress(table->input.text, &done, &total);
        import_report_progress(table->report, "Reading", done, total);
    }
    return TRUE;
}

gboolean table_finish(Table *table, GError **error)
{
    if (table->totals)
        table_note(table, "skipped %s of totals, from %s %d",
                   count_text(table->scratch, table->totals, "row", "rows"), table->report->counted,
                   table->totals_line);
    if (!table->fault)
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&table->fault));
    return FALSE;
}

gboolean table_has(const Table *table, int field)
{
    return table->header->columns.of[field] != NO_COLUMN;
}

static const char *unguarded(const char *cell)
{
    return cell + (*cell == '\'' && looks_like_formula(cell));
}

const char *table_cell_in(const Table *table, const Row *row, int field)
{
    return unguarded(row_cell(row, table->header->columns.of[field]));
}

const char *table_cell(const Table *table, int field)
{
    return table->dropped[field] ? "" : table_cell_in(table, table->row, field);
}

const char *table_column(const Table *table, int column)
{
    return unguarded(row_cell(table->row, column));
}

/* A column of that heading may be about something else, and its file must still import. */
static void drop_column(Table *table, int field, const char *cause)
{
    ImportReport *report = table->report;
    const char *name = table->header->columns.layout->fields[field].name;
    const char *title = import_report_column(report, name);
    table->dropped[field] = TRUE;
    g_ptr_array_add(report->ignored, (char *)title);
    table_note(table,
               "the column %s is not read as `%s`, because on %s %d %s; --map %s=%s lists the "
               "rows to correct",
               title, name, report->counted, table->row->line, cause, name,
               name_quote(table->scratch, title));
    for (guint i = report->mappings->len; i > 0; i--)
        if (g_str_equal(((const Mapping *)report->mappings->pdata[i - 1])->field, name))
            g_ptr_array_remove_index(report->mappings, i - 1);
}

void table_refuse(Table *table, int field, GError **cause)
{
    const Columns *columns = &table->header->columns;
    const Wanted *wanted = &columns->layout->fields[field];
    const char *message = text_shorten(table->scratch, (*cause)->message);
    if (wanted->need == NEED_IF_VALID && !columns->mapped[field]) {
        drop_column(table, field, message);
    } else if (!table->bad) {
        import_report_bad(table->report, table->row->line,
                          import_report_column(table->report, wanted->name), message);
        table->bad = TRUE;
    }
    g_clear_error(cause);
}

void table_note(const Table *table, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *note = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(table->report->readings, arena_keep(table->report->arena, note));
}
