#include "import/doubts.h"

const char *doubt_of_row(const Table *table, const GError *cause)
{
    const char *why = table->report->wording(table->scratch, error_notice(table->scratch, cause));
    return arena_printf(table->report->lasting, "on %s %s %s", table->report->counted,
                        import_report_row(table->scratch, table->report, table->row->line),
                        text_shorten(table->scratch, why));
}

void doubt_column(Table *table, int field, const char *why)
{
    const Columns *columns = &table->header->columns;
    const char *name = columns->layout->fields[field].name;
    const char *title = table_title(table, columns->of[field]);
    table_note(table,
               "the column %s is not read as `%s`, because none of its cells fits: %s; %s lists "
               "the rows to correct",
               title, name, why, import_pair(table->scratch, "map", name, title));
    table_pass_over(table, field);
}
