/* Finding a file's separator, and its header among any title rows. */
#pragma once

#include "import/columns.h"

typedef struct {
    char separator;
    Row row;
    int titles; /* rows above it */
    Columns columns;
} Header;

/* The row, among the first few and under each separator, that best fits `search`. Leaves all of
 * `text` to be read. */
Header *header_find(Arena *arena, Text *text, const Search *search, GError **error);
