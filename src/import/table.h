/* A file's rows under its header, with cells reached by field. */
#pragma once

#include "import/header.h"
#include "import/import.h"

typedef struct {
    const ImportSource *source;
    ImportReport *report;
    Arena *scratch; /* emptied for each row */
    const Header *header;
    const Row *row;
    gboolean bad;  /* whether `row` has been reported */
    GError *fault; /* of the whole file: once it is set, the rows end */

    Input input;
    Rows *rows;
    int rows_read;
    int totals, totals_line; /* how many rows only added up others, and the first */
    GArray *unnamed;         /* of int: columns with no heading, and so far with nothing under it */
    GArray *own;             /* of int: the columns of the GM's own fields */
    gboolean dropped[LAYOUT_MOST_FIELDS]; /* what was read for these is to be forgotten */
} Table;

/* Opens the source as one of `layouts`, and puts how its columns are read in `report`. */
Table *table_open(const ImportSource *source, const Layout *layouts, int layout_count,
                  ImportReport *report, GError **error);
void table_free(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)

/* Moves to the next row, if there is one, past repeated headers, totals and the fence around pasted
 * text. A row with too many cells is already bad. */
gboolean table_next(Table *table);
/* After the last row: whether the file had no fault. */
gboolean table_finish(Table *table, GError **error);

gboolean table_has(const Table *table, int field);
/* A field's cell in any row of the file, without export's apostrophe; "" if it has no column. */
const char *table_cell_in(const Table *table, const Row *row, int field);
/* The same for the present row, where a column that was dropped is empty. */
const char *table_cell(const Table *table, int field);

/* A cell of the present row by its column. */
const char *table_column(const Table *table, int column);
/* Reports the present row as bad in `field`, unless it is bad already, and clears `cause`. Where
 * the field is read only if it is valid, this drops its column instead. */
void table_refuse(Table *table, int field, GError **cause);
/* Tells the user of a choice made about the file. */
void table_note(const Table *table, const char *format, ...) G_GNUC_PRINTF(2, 3);
