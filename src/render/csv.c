/* A list as CSV that is safe to open in a spreadsheet. */
#include "model/results/import.h"
#include "render/document.h"
#include "render/renderer.h"
#include "render/values.h"

#include <csv.h>
#include <string.h>

typedef enum {
    GUARD_NEVER, /* a number, or a date that a script will read */
    GUARD_ALWAYS,
    GUARD_BUT_DATES, /* text that may be a date before year 1 */
} Guard;

/* Appends `text`, quoted if it must be. Where `guard` says so, what a spreadsheet would run as a
 * formula gets an apostrophe before it. */
static void append_cell(GString *to, const char *text, Guard guard)
{
    g_autofree char *guarded = NULL;
    if (guard != GUARD_NEVER && looks_like_formula(text) &&
        (guard == GUARD_ALWAYS || !g_regex_match_simple("^-\\d+(-\\w+-\\d+)?$", text, 0, 0)))
        guarded = g_strconcat("'", text, NULL);
    text = guarded ? guarded : text;
    gsize plain = strcspn(text, ",;\t\"\r\n");
    if (!text[plain]) {
        g_string_append_len(to, text, (gssize)plain);
        return;
    }
    gsize at = to->len;
    gsize size = csv_write(NULL, 0, text, strlen(text));
    g_string_set_size(to, at + size);
    csv_write(to->str + at, size, text, strlen(text));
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
static void write_row(const List *list, json_t *row)
{
    Document *doc = list->doc;
    const char *separator = "";
    for (const Column *column = list->columns; column->key; column++) {
        if (column->text_only)
            continue;
        const json_t *value = json_object_get(row, column->key);
        const char *text = row ? json_plain(doc->arena, value) : column->key;
        g_string_append(doc->pending, separator);
        append_cell(doc->pending, text,
                    json_is_number(value) ? GUARD_NEVER : guard_of(doc, column));
        separator = ",";
    }
    g_string_append_c(doc->pending, '\n');
}

static void write_flat_row(const List *list, const Datum *value)
{
    Document *doc = list->doc;
    for (const Column *column = list->columns; column->key; column++) {
        if (column->text_only)
            continue;
        if (value->type != DATUM_NULL)
            append_cell(doc->pending, datum_plain(doc->arena, value, (char[DATUM_DIGITS]){0}),
                        value->type == DATUM_NUMBER ? GUARD_NEVER : guard_of(doc, column));
        g_string_append_c(doc->pending, ',');
        value++;
    }
    doc->pending->str[doc->pending->len - 1] = '\n';
}

static void open_list(const List *list)
{
    g_string_append(list->doc->pending, list->doc->spreadsheet ? "\uFEFF" : "");
    write_row(list, NULL);
}

const Renderer CSV_RENDERER = {
    .list_open = open_list, .list_row = write_row, .list_flat_row = write_flat_row};
