/* What the readers of the two kinds of workbook share. */
#pragma once

#include "base/arena.h"
#include "import/formats/archive.h"
#include "import/formats/cells.h"

typedef struct {
    const char *name;
    gboolean in_use; /* it is not hidden, and has something in it */
} Worksheet;

/* One reading of a workbook, which lists all of its sheets and takes the cells of one. */
typedef struct {
    Arena *arena;
    Archive *archive;
    guint wanted;      /* from 0 */
    GPtrArray *sheets; /* of Worksheet */
    Cells *cells;
    GError *fault; /* of the wanted sheet, which may prove not to be the one to import */
} Workbook;

Worksheet *workbook_add_sheet(Workbook *book, const char *name);

/* Both write as a spreadsheet does in CSV. */
void sheet_number(GString *cell, const char *value, gboolean is_percent);
/* `day` counts from 30 December 1899. LibreOffice shows days before October 1582 by the Julian
 * calendar. */
void sheet_date(GString *cell, gint64 day, gboolean as_libreoffice);

/* The number of a day of the Gregorian calendar, as sheet_date takes it. */
gint64 sheet_day(int year, int month, int day);
