/* What the readers of the two kinds of workbook share. */
#pragma once

#include "import/formats/archive.h"
#include "import/formats/cells.h"

/* One reading of a workbook, which takes all of one sheet and the first rows of the others. */
typedef struct {
    Archive *archive;
    Tables *sheets;
    guint wanted; /* from 0 */
} Workbook;

Cells *workbook_add_sheet(const Workbook *book, const char *name, gboolean hidden, GError **error);

/* These write as a spreadsheet does in CSV. A value that is no number stays as it is. */
void sheet_number(GString *cell, const char *value, gboolean is_percent);
/* `day` counts from 30 December 1899. LibreOffice shows days before October 1582 by the Julian
 * calendar. */
void sheet_date(GString *cell, gint64 day, gboolean as_libreoffice);

/* The end of what is shown for a number, if that names a coin, as " sp a day" does; else "". */
const char *sheet_coin(const char *shown);

/* The number of a day of the Gregorian calendar, as sheet_date takes it. */
gint64 sheet_day(int year, int month, int day);
