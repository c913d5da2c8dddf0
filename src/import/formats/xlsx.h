/* Excel's workbooks. */
#pragma once

#include "import/formats/archive.h"
#include "import/formats/sheets.h"

gboolean xlsx_fits(Archive *archive);
gboolean xlsx_read(Workbook *book, GError **error);
