/* A list whose columns are declared once, and which streams as a table, a JSON array or CSV. */
#pragma once

#include "render/values.h"

/* Completes a flat row: `words` adds the columns of text alone, and `data` the keys that only JSON
 * has. */
typedef struct {
    void (*words)(const Document *doc, json_t *row, const void *source);
    void (*data)(const Document *doc, json_t *row, const void *source);
    const void *source;
} RowFiller;

typedef struct List List;

/* `columns` must outlive the list. A `limit` of 0 is none. */
List *list_new(Document *doc, const Column *columns, int limit);
/* Takes over `row`, an object with a value for each column; its other keys are for JSON alone.
 * Returns whether the list wants more. */
gboolean list_add(List *list, json_t *row);
/* The same for the longest lists, which CSV is written from with no object built: a value for each
 * column but those of text alone. `fill` may be NULL. */
gboolean list_add_flat(List *list, const Datum *values, const RowFiller *fill);
/* The same for a row that only the text has, such as a total. */
void list_add_to_text(List *list, json_t *row);
Document *list_doc(const List *list);
/* Frees the list, and returns how many rows it had. The text says `if_empty`, unless NULL, where
 * that is none, and every format says so where the limit left some out. */
int list_end(List *list, const char *if_empty);

/* An indented table within a view. In JSON it is the document's member `key`, unless that is NULL.
 */
List *list_within(Document *doc, const Column *columns, const char *key);
/* Prints an array of rows as an indented table, in text only. */
void list_show(Document *doc, const Column *columns, const json_t *rows);
/* Takes over `value`, which people are shown in place of the row's own under that key. */
void row_show_as(json_t *row, const char *key, json_t *value);
