/* A table that has been read whole, from any format but CSV. */
#pragma once

#include <glib.h>

enum {
    CELL_MOST_BYTES = 1 << 20,
    ROW_MOST_CELLS = 1000,
    CELLS_MOST_BYTES = 1 << 28,
    CELLS_MOST_ROWS = 1 << 20
};

/* What a file says of a cell, beside its text. CSV says none of it. */
typedef enum {
    CELL_BOLD = 1 << 0,    /* all of its text is */
    CELL_MERGED = 1 << 1,  /* with the cells to its right, which are empty */
    CELL_CARRIED = 1 << 2, /* its text is that of a cell above, with which it is merged */
    CELL_ERROR = 1 << 3,   /* its text is an error value, such as #REF! */
    CELL_UNSAVED = 1 << 4, /* a formula with no saved value; its text is "=" */
    CELL_BAD = CELL_ERROR | CELL_UNSAVED
} CellMark;

typedef struct {
    int number; /* as the file counts it */
    int count;  /* of cells */
    gsize start;
} CellRow;

typedef struct {
    const char *counted; /* what the numbers of its rows count: "row" */
    GString *texts;      /* each cell with its NUL */
    GArray *rows;        /* of CellRow; none is empty */
    int blanks;          /* cells that are added only if the row has more in it */
    CellRow open;
    gboolean headed; /* its first row is known to hold the headings */
} Cells;

Cells *cells_new(const char *counted);
void cells_free(Cells *cells);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Cells, cells_free)

/* Starts the row with that number. */
void cells_start_row(Cells *cells, int number);
/* Adds `times` cells of that UTF-8 text to the open row. Refuses what would pass a limit. */
gboolean cells_add(Cells *cells, const char *text, gint64 times, GError **error);
/* Ends the open row, and has it `times` in all. */
gboolean cells_end_row(Cells *cells, gint64 times, GError **error);
