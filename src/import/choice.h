/* Which of a file's sheets, tables or lists of records are the ones to import. */
#pragma once

#include "import/formats/format.h"
#include "import/header.h"

/* The table that --sheet names, or else the one that has the columns of `search`. In Markdown, the
 * tables like it are joined to it. Tells `report` what was chosen and what was left. */
const Cells *choose_table(Input *input, const ImportSource *source, const Search *search,
                          ImportReport *report, GError **error);
