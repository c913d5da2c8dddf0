/* The pipe tables of a Markdown file. */
#pragma once

#include <glib.h>

/* Adds each table to `tables`, a list of Cells, with its links and its bold as plain text. */
gboolean markdown_read(const char *text, GPtrArray *tables, GError **error);
