/* Excel's workbooks, as ECMA-376 describes them. */
#pragma once

#include "import/formats/sheets.h"

gboolean xlsx_read(const Workbook *book, GError **error);
