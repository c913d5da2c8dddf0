/* Finding a file's separator, and its header among any title rows. */
#pragma once

#include "import/columns.h"
#include "import/formats/format.h"

typedef struct {
    char separator;
    Row row;
    int above, titles; /* the rows above it; and those of them that are worth a mention */
    Columns columns;
} Header;

/* The row, among the first few and under each separator, that best fits `search`. Leaves all of
 * the input to be read. */
Header *header_find(Arena *arena, const Input *input, const Search *search, GError **error);
