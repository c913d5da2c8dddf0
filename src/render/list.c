#include "render/list.h"

#include "render/csv_cell.h"
#include "render/grid.h"

#include <string.h>

struct List {
    Document *doc;
    const Column *columns;
    int limit, rows;
    gboolean more;
    GString *json; /* where its JSON goes; NULL if it has none */
    Grid *grid;
};

json_t *json_cell(const char *text)
{
    return json_string_nocheck(text ? text : "");
}

const char *percent_text(Arena *arena, double share)
{
    if (share > 0 && share < 0.0005)
        return "<0.1%";
    if (share < 1 && share > 0.9995)
        return ">99.9%";
    char *text = arena_printf(arena, "%.1f", 100 * share);
    return arena_printf(arena, "%.*s%%", (int)strlen(text) - (g_str_has_suffix(text, ".0") ? 2 : 0),
                        text);
}

/* An item is a string, or a modifier. */
static const char *joined(Arena *arena, const json_t *array)
{
    GPtrArray *texts = arena_list(arena);
    for (size_t i = 0; i < json_array_size(array); i++) {
        const json_t *item = json_array_get(array, i);
        g_ptr_array_add(
            texts,
            json_is_string(item)
                ? (char *)json_string_value(item)
                : arena_printf(arena, "%s %+d", json_string_value(json_object_get(item, "id")),
                               (int)json_integer_value(json_object_get(item, "value"))));
    }
    return text_join(arena, texts, 0);
}

/* As a spreadsheet reads it. */
static const char *plain_value(Arena *arena, const json_t *value)
{
    if (json_is_array(value))
        return joined(arena, value);
    if (json_is_boolean(value))
        return json_is_true(value) ? "yes" : "no";
    if (json_is_integer(value))
        return arena_printf(arena, "%" G_GINT64_FORMAT, (gint64)json_integer_value(value));
    if (json_is_real(value))
        return arena_printf(arena, "%.15g", json_real_value(value));
    return json_is_string(value) ? json_string_value(value) : "";
}

static const char *text_value(Arena *arena, const Column *column, const json_t *value)
{
    if (json_is_false(value))
        return "";
    if (column->type == COLUMN_NUMBER && json_is_integer(value))
        return number_text(arena, json_integer_value(value));
    if (column->type == COLUMN_MONEY && json_is_number(value)) {
        Money sum = (Money)(json_number_value(value) * 100 + 0.5);
        return sum ? money_text(arena, sum) : "";
    }
    if (column->type == COLUMN_PERCENT && json_is_number(value))
        return percent_text(arena, json_number_value(value));
    return plain_value(arena, value);
}

/* A list with no titles, as an export is, goes by its keys. */
static const char *title_of(const Column *columns, const Column *column)
{
    for (; columns->key; columns++)
        if (columns->title)
            return column->title;
    return column->key;
}

static Grid *grid_of(Document *doc, int indent, const Column *columns)
{
    static const char shapes[] = {
        [COLUMN_TEXT] = 'w',  [COLUMN_WORD] = 'l',  [COLUMN_DATE] = 'l',    [COLUMN_NUMBER] = 'r',
        [COLUMN_LABEL] = 'r', [COLUMN_MONEY] = 'r', [COLUMN_PERCENT] = 'r', [COLUMN_ANY] = 'x'};
    g_autoptr(GString) shape = g_string_new(NULL);
    g_autoptr(GPtrArray) titles = g_ptr_array_new();
    for (const Column *column = columns; column->key; column++) {
        if (title_of(columns, column)) {
            g_string_append_c(shape, shapes[column->type]);
            g_ptr_array_add(titles, (char *)title_of(columns, column));
        }
    }
    return grid_new(doc, indent, shape->str, (const char *const *)titles->pdata);
}

static void add_to_grid(Grid *grid, Arena *arena, const Column *columns, const json_t *row)
{
    GPtrArray *cells = arena_list(arena);
    for (const Column *column = columns; column->key; column++)
        if (title_of(columns, column))
            g_ptr_array_add(cells,
                            (char *)text_value(arena, column, json_object_get(row, column->key)));
    grid_add(grid, (const char *const *)cells->pdata);
}

static Guard guard_of(const Document *doc, const Column *column)
{
    if (doc->spreadsheet)
        return GUARD_ALWAYS;
    if (column->type == COLUMN_DATE)
        return GUARD_NEVER;
    return column->type == COLUMN_ANY ? GUARD_BUT_DATES : GUARD_ALWAYS;
}

/* With no row, the headings. */
static void add_to_csv(const List *list, const json_t *row)
{
    Document *doc = list->doc;
    const char *separator = "";
    for (const Column *column = list->columns; column->key; column++) {
        if (column->text_only)
            continue;
        const json_t *value = json_object_get(row, column->key);
        const char *text = row ? plain_value(doc->arena, value) : column->key;
        g_string_append(doc->pending, separator);
        csv_cell_append(doc->pending, text,
                        json_is_number(value) ? GUARD_NEVER : guard_of(doc, column));
        separator = ",";
    }
    g_string_append_c(doc->pending, '\n');
}

static void add_to_json(const List *list, json_t *row)
{
    for (const Column *column = list->columns; column->key; column++)
        if (column->text_only)
            json_object_del(row, column->key);
    g_string_append(list->json, list->rows ? ",\n  " : "[\n  ");
    if (list->json == list->doc->members)
        g_string_append(list->json, "  ");
    append_json(list->json, row, FALSE);
}

List *list_new(Document *doc, const Column *columns, int limit)
{
    List *list = g_new(List, 1);
    *list = (List){doc, columns, limit, .grid = grid_of(doc, 0, columns),
                   .json = doc->format == FORMAT_JSON ? doc->pending : NULL};
    if (doc->spreadsheet)
        g_string_append(doc->pending, "\uFEFF");
    if (doc->format == FORMAT_CSV)
        add_to_csv(list, NULL);
    return list;
}

Document *list_doc(const List *list)
{
    return list->doc;
}

static gboolean has_room(List *list)
{
    list->more = list->limit && list->rows == list->limit;
    return !list->more;
}

static gboolean wants_more(List *list)
{
    list->rows += !list->more;
    doc_drain(list->doc);
    return !list->more && !list->doc->failure && !list->doc->overflowed;
}

gboolean list_add(List *list, json_t *row)
{
    Document *doc = list->doc;
    guint mark = arena_mark(doc->arena);
    if (has_room(list)) {
        if (doc_is_prose(doc))
            add_to_grid(list->grid, doc->arena, list->columns, row);
        else if (doc->format == FORMAT_CSV)
            add_to_csv(list, row);
        else if (list->json)
            add_to_json(list, row);
    }
    json_decref(row);
    arena_release(doc->arena, mark);
    return wants_more(list);
}

static void add_flat_to_csv(const List *list, const Datum *value)
{
    Document *doc = list->doc;
    for (const Column *column = list->columns; column->key; column++) {
        if (column->text_only)
            continue;
        if (value->type != DATUM_NULL)
            csv_cell_append(doc->pending, datum_plain(doc->arena, value, (char[DATUM_DIGITS]){0}),
                            value->type == DATUM_NUMBER ? GUARD_NEVER : guard_of(doc, column));
        g_string_append_c(doc->pending, ',');
        value++;
    }
    doc->pending->str[doc->pending->len - 1] = '\n';
}

gboolean list_add_flat(List *list, const Datum *values, RowFiller fill, const void *data)
{
    if (list->doc->format == FORMAT_CSV) {
        if (has_room(list))
            add_flat_to_csv(list, values);
        return wants_more(list);
    }
    json_t *row = json_object();
    for (const Column *column = list->columns; column->key; column++)
        if (!column->text_only)
            json_object_set_new(row, column->key, datum_json(values++));
    if (fill)
        fill(list->doc, row, data);
    return list_add(list, row);
}

void list_add_to_text(List *list, json_t *row)
{
    add_to_grid(list->grid, list->doc->arena, list->columns, row);
    json_decref(row);
}

int list_end(List *list, const char *if_empty)
{
    Document *doc = list->doc;
    int rows = list->rows;
    grid_end(list->grid);
    if (list->json == doc->members)
        g_string_append(doc->members, rows ? "\n  ]" : "[]");
    else if (list->json)
        g_string_append(doc->pending, rows ? "\n]\n" : "[]\n");
    if (rows == 0 && if_empty)
        doc_line(doc, "%s", if_empty);
    const char *more = arena_printf(doc->arena, "Only %s shown; --limit N or --all shows more.",
                                    count_text(doc->arena, rows, "row", "rows"));
    if (list->more && doc_is_prose(doc))
        doc_line(doc, "%s", doc_paint(doc, STYLE_DIM, more));
    else if (list->more)
        doc->aside = more;
    g_free(list);
    return rows;
}

List *list_within(Document *doc, const Column *columns, const char *key)
{
    List *list = g_new(List, 1);
    *list = (List){doc, columns, .grid = grid_of(doc, 2, columns)};
    if (key && doc->format == FORMAT_JSON) {
        list->json = doc->members;
        g_string_append_printf(list->json, ",\n  \"%s\": ", key);
    }
    return list;
}

void list_show(Document *doc, const Column *columns, const json_t *rows)
{
    List *list = list_within(doc, columns, NULL);
    for (size_t i = 0; i < json_array_size(rows); i++)
        list_add(list, json_incref(json_array_get(rows, i)));
    list_end(list, NULL);
}
