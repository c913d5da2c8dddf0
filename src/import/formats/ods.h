/* OpenDocument spreadsheets. */
#pragma once

#include "import/formats/sheets.h"

gboolean ods_fits(Archive *archive);
gboolean ods_read(const Workbook *book, GError **error);
