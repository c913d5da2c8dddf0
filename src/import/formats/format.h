/* Which format a file is in, and opening it as rows. */
#pragma once

#include "import/source.h"
#include "import/text.h"
#include "model/results/import.h"

typedef struct {
    Text *text; /* CSV, which is read as it is needed; else NULL */
    GPtrArray
        *tables; /* of Cells: the one that any other format holds, or each in a Markdown file */
} Input;

void input_clear(Input *input);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Input, input_clear)

/* The source's format decides, or else its extension. CSV is read as CSV under any name. */
gboolean input_open(Input *input, const ImportSource *source, ImportReport *report, GError **error);

/* For a file that could not be read as CSV: if it looks like something else, puts that in place of
 * `error`. */
void input_name_format(const Input *input, const ImportSource *source, GError **error);
