/* A document's data as JSON. A list is an array with one row on each line. */
#include "render/document.h"
#include "render/renderer.h"
#include "render/values.h"

#include <string.h>

static void open_list(const List *list)
{
    if (list->within)
        g_string_append_printf(list->doc->members, ",\n  \"%s\": ", list->key);
}

static void write_row(const List *list, json_t *row)
{
    GString *to = list->within ? list->doc->members : list->doc->pending;
    json_object_del(row, SHOWN_AS);
    for (const Column *column = list->columns; column->key; column++)
        if (column->text_only)
            json_object_del(row, column->key);
    g_string_append(to, list->rows ? ",\n  " : "[\n  ");
    g_string_append(to, list->within ? "  " : "");
    append_json(to, row, FALSE);
}

static void close_list(const List *list)
{
    if (list->within)
        g_string_append(list->doc->members, list->rows ? "\n  ]" : "[]");
    else
        g_string_append(list->doc->pending, list->rows ? "\n]\n" : "[]\n");
}

static void finish(Document *doc)
{
    if (!doc->data)
        return;
    append_json(doc->pending, doc->data, TRUE);
    if (doc->members->len)
        g_string_insert(doc->pending, (gssize)(doc->pending->len - strlen("\n}")),
                        doc->members->str);
    g_string_append_c(doc->pending, '\n');
}

const Renderer JSON_RENDERER = {
    .list_open = open_list, .list_row = write_row, .list_close = close_list, .finish = finish};
