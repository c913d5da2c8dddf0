/* A file to import, and what the GM says of it. */
#pragma once

#include "model/time/date_reader.h"
#include "model/world.h"

typedef enum { FILE_ANY, FILE_CSV, FILE_XLSX, FILE_ODS, FILE_MARKDOWN, FILE_JSON } FileFormat;

typedef struct {
    const char *path;     /* "-" is stdin */
    const char *encoding; /* NULL is UTF-8 */
    GPtrArray *maps;      /* of strings: FIELD=COLUMN */
    GPtrArray *values;    /* of strings: TEXT=MEANING */
    const char *split;    /* what stands between the names in one cell, or NULL */
    DateOrder order;
    const World *world;
    FileFormat format;
    const char *sheet;   /* which of the file's tables, or NULL */
    GPtrArray *where;    /* of strings: PROPERTY=VALUE, which choose among notes */
    const char *content; /* what is imported: "units" */
    gboolean keeps_columns;
} ImportSource;
