/* JSON as a table: a row for each object, and a column for each key. */
#pragma once

#include "import/formats/cells.h"

/* Whether the text begins as JSON with any objects in it does. */
gboolean json_table_fits(const char *text);

/* Reads one object, an array of objects, or one object a line. */
Cells *json_table_read(const GString *text, GError **error);
