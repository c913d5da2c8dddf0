/* The pipe tables of a Markdown file. */
#pragma once

#include "import/formats/cells.h"

/* Adds each table, titled by the heading above it, with its markup as plain text. */
gboolean markdown_read(const char *text, Tables *tables, GError **error);

/* Appends the name of the note that a wiki link leads to: Ann, for "People/Ann#Story|her". */
void markdown_append_target(GString *text, const char *target, gsize length);
