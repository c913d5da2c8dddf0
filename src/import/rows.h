/* Text as rows of cells, each row with its line. */
#pragma once

#include "import/formats/cells.h"
#include "import/text.h"

typedef struct {
    int line;                          /* where it begins */
    int count;                         /* of cells */
    int filled;                        /* of cells that are not empty */
    const char *cells[ROW_MOST_CELLS]; /* without the spaces around them */
    guint8 marks[ROW_MOST_CELLS];      /* of CellMark */
    const char *const *meanings; /* of headings: a plainer one for each, or NULL; or none at all */
} Row;

typedef struct Rows Rows;

/* The one reader that uses `text` up, from its start. */
Rows *rows_new(Text *text, char separator);
/* A reader that looks through the first `length` bytes, and leaves them to be read again. */
Rows *rows_preview(Text *text, char separator, gsize length);
/* A reader of a table that has been read whole. */
Rows *rows_of_cells(const Cells *table);

/* A reader that looks at what follows the row that `rows` last gave, and leaves it for `rows`. */
Rows *rows_ahead(const Rows *rows);
void rows_free(Rows *rows);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rows, rows_free)

/* The next row that is not empty, good until the next call. NULL at the end, and with an error
 * that names the line where the text is not CSV or is past a limit. */
const Row *rows_next(Rows *rows, GError **error);
/* The cell in `column`; "" if the row has no such column. */
const char *row_cell(const Row *row, int column);
/* Whether the cell in `column` has any of `marks`, which are CellMarks. */
gboolean row_marked(const Row *row, int column, int marks);

/* Whether a cell is "--" or "unknown", which in a table mean what "-" does. */
gboolean cell_is_unknown(const char *cell);
