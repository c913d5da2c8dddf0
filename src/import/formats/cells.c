#include "import/formats/cells.h"

#include "base/error.h"

Cells *cells_new(const char *counted)
{
    Cells *cells = g_new(Cells, 1);
    *cells = (Cells){counted, g_string_new(NULL), g_array_new(FALSE, FALSE, sizeof(CellRow))};
    return cells;
}

void cells_free(Cells *cells)
{
    g_string_free(cells->texts, TRUE);
    g_array_unref(cells->rows);
    g_free(cells);
}

void cells_start_row(Cells *cells, int number)
{
    cells->open = (CellRow){number, 0, cells->texts->len};
    cells->blanks = 0;
}

gboolean cells_add(Cells *cells, const char *text, gint64 times, GError **error)
{
    gsize size = strlen(text) + 1;
    times = MIN(times, ROW_MOST_CELLS + 1);
    if (size == 1) {
        cells->blanks = MIN(cells->blanks + (int)times, ROW_MOST_CELLS);
        return TRUE;
    }
    if (size > CELL_MOST_BYTES + 1)
        return REFUSE(error, "%s %d: a cell is over 1 MiB; shorten it", cells->counted,
                      cells->open.number);
    if (cells->open.count + cells->blanks + times > ROW_MOST_CELLS)
        return REFUSE(error,
                      "%s %d: there are over 1,000 columns; delete those that are not needed",
                      cells->counted, cells->open.number);
    if (cells->texts->len + (gsize)times * size + (gsize)cells->blanks > CELLS_MOST_BYTES)
        return REFUSE(error, "the cells come to over 256 MiB; save the table as CSV, or split it");
    cells->open.count += cells->blanks + (int)times;
    for (; cells->blanks > 0; cells->blanks--)
        g_string_append_c(cells->texts, '\0');
    while (times-- > 0)
        g_string_append_len(cells->texts, text, (gssize)size);
    return TRUE;
}

gboolean cells_end_row(Cells *cells, gint64 times, GError **error)
{
    if (cells->open.count == 0)
        return TRUE;
    if (times > CELLS_MOST_ROWS - (gint64)cells->rows->len)
        return REFUSE(error,
                      "%s %d: the table has over 1,048,576 rows; save it as CSV, or split it",
                      cells->counted, cells->open.number);
    for (CellRow row = cells->open; times-- > 0; row.number++)
        g_array_append_val(cells->rows, row);
    return TRUE;
}
