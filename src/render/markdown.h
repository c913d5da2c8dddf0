/* The parts of a document in Markdown. What users typed stays text. */
#pragma once

#include "base/arena.h"

typedef enum {
    BLOCK_NONE,
    BLOCK_TITLE,
    BLOCK_SECTION,
    BLOCK_PARAGRAPH,
    BLOCK_ITEM,
    BLOCK_QUOTE,
    BLOCK_CODE,
    BLOCK_ROW
} Block;

typedef struct {
    GString *text;
    Block last;
} Markdown;

/* Appends clean text, with its marks, as any block but a row. */
void markdown_block(Markdown *to, Block block, const char *text);
/* Appends a row of a table, from a list of clean strings. The first has `shape`, with an r for each
 * column that is flush right, and the others NULL. */
void markdown_row(Markdown *to, const GPtrArray *cells, const char *shape);
