/* OpenDocument spreadsheets, as LibreOffice writes them. */
#pragma once

#include "import/formats/archive.h"
#include "import/formats/sheets.h"

gboolean ods_fits(Archive *archive);
gboolean ods_read(Workbook *book, GError **error);
