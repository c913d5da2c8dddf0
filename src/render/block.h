/* The parts that a document is made of. */
#pragma once

#include "model/action.h"

typedef enum {
    BLOCK_NONE,
    BLOCK_TITLE,
    BLOCK_SECTION,
    BLOCK_PARAGRAPH,
    BLOCK_ITEM,
    BLOCK_QUOTE,
    BLOCK_CODE,
    BLOCK_ACTION,
    BLOCK_TABLE,
} BlockKind;

typedef struct {
    BlockKind kind;
    const char *text; /* it has no control characters, but may have the marks of terminal.h */
    int indent;
    const Action *action; /* with `label`, the button of BLOCK_ACTION */
    const char *label;
} Block;

typedef enum {
    COLUMN_TEXT, /* wraps; an array is shown joined */
    COLUMN_WORD, /* never wraps */
    COLUMN_DATE, /* no formula, though it may begin with a minus */
    COLUMN_NUMBER,
    COLUMN_LABEL, /* a number that counts nothing, and so has no commas */
    COLUMN_MONEY,
    COLUMN_PERCENT, /* from 0 to 1 */
    COLUMN_ANY,     /* of the GM's own SQL */
} ColumnType;

typedef struct {
    const char *key;   /* in JSON, and the heading in CSV; NULL ends the columns */
    const char *title; /* in text; NULL leaves it out there */
    ColumnType type;
    gboolean text_only;
} Column;
