/* The records in a JSON file. */
#pragma once

#include "import/formats/cells.h"
#include "import/source.h"

/* Whether the text begins as JSON with any objects in it does. */
gboolean json_table_fits(const char *text);

/* Reads one document, or one object a line. Adds a table for each list of objects, for each object
 * whose members are objects, and for a document that could be one record. */
gboolean json_tables_read(const GString *text, const ImportSource *source, Tables *tables,
                          GError **error);
