#include "import/formats/json.h"

#include "base/error.h"
#include "model/names/keyword.h"

#include <jansson.h>

enum { KEY_MOST_BYTES = 200 };

typedef struct {
    json_t *headings; /* the keys of all records, in order */
    json_t *records;  /* of [number, flat object], by their Foundry id or their number */
    int count;
} Reading;

gboolean json_table_fits(const char *text)
{
    return g_regex_match_simple("^\\s*(\\{\\s*[\"}]|\\[\\s*[]{])", text, G_REGEX_RAW, 0);
}

/* A Foundry VTT actor has its game's data under one of these. */
static gboolean is_actor(const json_t *object)
{
    return json_is_string(json_object_get(object, "name")) &&
           (json_is_object(json_object_get(object, "system")) ||
            json_is_object(json_object_get(object, "data")));
}

/* A list of plain values is joined, and one of objects is left empty. */
static void append_value(GString *cell, const json_t *value)
{
    if (json_is_string(value))
        g_string_append(cell, json_string_value(value));
    else if (json_is_number(value))
        g_string_append_printf(cell, "%.15g", json_number_value(value));
    else if (json_is_boolean(value))
        g_string_append(cell, json_is_true(value) ? "yes" : "no");
}

static json_t *cell_of(const char *key, const json_t *value, gboolean of_actor)
{
    g_autoptr(GString) cell = g_string_new(NULL);
    append_value(cell, value);
    for (size_t i = 0; i < json_array_size(value) && !json_is_object(json_array_get(value, i));
         i++) {
        g_string_append(cell, i ? ", " : "");
        append_value(cell, json_array_get(value, i));
    }
    /* Foundry writes 0 for an ability score that was never entered. */
    gboolean unknown = of_actor && strstr(key, ".scores.") && g_str_equal(cell->str, "0");
    return json_string(unknown ? "" : cell->str);
}

/* Works through a list of the objects that are still to be opened, each under its dotted key. */
static json_t *flatten(json_t *record)
{
    static Keyword of_foundry[] = {"token",     "prototypeToken", "flags", "_stats",
                                   "ownership", "permission",     NULL};
    gboolean actor = is_actor(record);
    json_t *flat = json_object();
    json_auto_t *waiting = json_pack("[[sO]]", "", record);
    for (size_t i = 0; i < json_array_size(waiting); i++) {
        const char *prefix = json_string_value(json_array_get(json_array_get(waiting, i), 0));
        const char *name = NULL;
        json_t *value = NULL;
        json_object_foreach (json_array_get(json_array_get(waiting, i), 1), name, value) {
            g_autofree char *key =
                g_strconcat(prefix, name, json_is_object(value) ? "." : "", NULL);
            if ((actor && i == 0 && g_strv_contains(of_foundry, name)) ||
                strlen(key) > KEY_MOST_BYTES)
                continue;
            if (json_is_object(value))
                json_array_append_new(waiting, json_pack("[sO]", key, value));
            else
                json_object_set_new(flat, key, cell_of(key, value, actor));
        }
    }
    return flat;
}

/* Foundry's .db files repeat an actor each time it changes, and mark one that was deleted. */
static gboolean add_record(Reading *reading, json_t *record, int number, GError **error)
{
    if (!json_is_object(record))
        return REFUSE(error, "record %d is not an object with a name and other keys", number);
    const char *id = json_string_value(json_object_get(record, "_id"));
    g_autofree char *slot =
        id ? g_strconcat("_", id, NULL) : g_strdup_printf("%d", reading->count++);
    if (id && json_is_true(json_object_get(record, "$$deleted"))) {
        json_object_del(reading->records, slot);
        return TRUE;
    }
    json_t *flat = flatten(record);
    json_object_update_missing(reading->headings, flat);
    json_object_set_new(reading->records, slot, json_pack("[io]", number, flat));
    return json_object_size(reading->headings) <= ROW_MOST_CELLS ||
           REFUSE(
               error,
               "the records have over 1,000 different keys; leave out those that are not needed");
}

/* The array of objects that the document is, or that is its only such member; else NULL. */
static json_t *records_in(json_t *document)
{
    if (json_is_array(document) || is_actor(document))
        return json_is_array(document) ? document : NULL;
    json_t *found = NULL;
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach (document, key, member) {
        if (!json_is_object(json_array_get(member, 0)))
            continue;
        if (found)
            return NULL;
        found = member;
    }
    return found;
}

static gboolean read_documents(Reading *reading, const GString *text, GError **error)
{
    static const char space[] = " \t\r\n";
    int line = 1;
    int number = 0;
    for (const char *at = text->str; at[strspn(at, space)];) {
        json_error_t fault;
        json_auto_t *document =
            json_loadb(at, text->len - (gsize)(at - text->str),
                       JSON_DISABLE_EOF_CHECK | JSON_DECODE_INT_AS_REAL, &fault);
        if (!document)
            return REFUSE(error, "line %d: this is not valid JSON (%s)",
                          line + MAX(fault.line, 1) - 1, fault.text);
        gboolean alone =
            at == text->str && !at[fault.position + (int)strspn(at + fault.position, space)];
        json_t *records = alone || json_is_array(document) ? records_in(document) : NULL;
        for (size_t i = 0; i < (records ? json_array_size(records) : 1); i++)
            if (!add_record(reading, records ? json_array_get(records, i) : document, ++number,
                            error))
                return FALSE;
        for (const char *end = at + fault.position; at < end; at++)
            line += *at == '\n';
    }
    return TRUE;
}

/* With no record, the headings. */
static gboolean add_row(Cells *cells, json_t *headings, const json_t *record, GError **error)
{
    const char *key = NULL;
    json_t *unused = NULL;
    cells_start_row(cells, (int)json_integer_value(json_array_get(record, 0)));
    json_object_foreach (headings, key, unused) {
        const char *text =
            record ? json_string_value(json_object_get(json_array_get(record, 1), key)) : key;
        if (!cells_add(cells, text ? text : "", 1, error))
            return FALSE;
    }
    return cells_end_row(cells, 1, error);
}

Cells *json_table_read(const GString *text, GError **error)
{
    json_auto_t *headings = json_object();
    json_auto_t *records = json_object();
    g_autoptr(Cells) cells = cells_new("record");
    cells->headed = TRUE;
    if (!read_documents(&(Reading){headings, records}, text, error) ||
        !add_row(cells, headings, NULL, error))
        return NULL;
    const char *slot = NULL;
    json_t *record = NULL;
    json_object_foreach (records, slot, record) {
        if (!add_row(cells, headings, record, error))
            return NULL;
    }
    return g_steal_pointer(&cells);
}
