/* Markdown notes as a table: a row for each one's front matter. */
#pragma once

#include "import/formats/cells.h"
#include "import/source.h"
#include "model/results/import.h"

/* Reads the notes in the source's folder and in those under it. Adds one table, whose rows are
 * named in `report`. */
gboolean notes_read_folder(const ImportSource *source, Tables *tables, ImportReport *report,
                           GError **error);
/* The same where the source is one note, with that text. */
gboolean notes_read_one(const char *text, const ImportSource *source, Tables *tables,
                        ImportReport *report, GError **error);
