/* Choosing one sheet of a workbook, of either kind. */
#pragma once

#include "import/formats/cells.h"
#include "import/source.h"
#include "model/results/import.h"

Cells *workbook_read(const ImportSource *source, ImportReport *report, GError **error);
