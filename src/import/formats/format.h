/* Which format a file is in, and opening it as rows. */
#pragma once

#include "import/formats/cells.h"
#include "import/source.h"
#include "import/text.h"
#include "model/results/import.h"

typedef enum { INPUT_CSV, INPUT_WORKBOOK, INPUT_MARKDOWN, INPUT_JSON, INPUT_NOTES } InputKind;

typedef struct {
    InputKind kind;
    Text *text;     /* CSV, which is read as it is needed; else NULL */
    Tables *tables; /* of any other format: at least one */
} Input;

void input_clear(Input *input);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Input, input_clear)

/* The source's format decides, or else its extension. CSV is read as CSV under any name. Of a
 * workbook's later sheets, only the first rows are read. */
gboolean input_open(Input *input, const ImportSource *source, ImportReport *report, GError **error);
/* All of the table at `index`, or the fault that it has. This may replace the input's tables. */
Cells *input_table(Input *input, const ImportSource *source, guint index, GError **error);

/* For a file that could not be read as CSV: if it looks like something else, puts that in place of
 * `error`. */
void input_name_format(const Input *input, const ImportSource *source, GError **error);
