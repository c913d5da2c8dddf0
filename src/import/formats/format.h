/* Which format a file is in, and opening it as rows. */
#pragma once

#include "import/formats/cells.h"
#include "import/import.h"
#include "import/text.h"

typedef enum { FILE_CSV, FILE_JSON } FileFormat;
extern Keyword FILE_FORMATS[];

/* One of these is set. */
typedef struct {
    Text *text; /* CSV, which is read as it is needed */
    Cells *cells;
} Input;

void input_clear(Input *input);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Input, input_clear)

/* The source's --format decides, or else its extension. CSV is read as CSV under any name. */
gboolean input_open(Input *input, const ImportSource *source, GError **error);
