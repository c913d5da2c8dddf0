#include "render/values.h"

#include "base/text.h"
#include "model/time/date_text.h"

#include <string.h>

enum { HUNDREDTHS = 100 };

/* In words for people, and else as "1372-03-14". NULL for UNDATED. */
static const char *date_value(const Document *doc, Date date)
{
    return date != UNDATED && doc_is_prose(doc)
               ? doc_day(doc, date)
               : date_code(doc->arena, &doc->world->calendar, date);
}

Datum datum_text(const char *text)
{
    return (Datum){text ? DATUM_TEXT : DATUM_NULL, .text = text};
}

Datum datum_known(int number)
{
    return (Datum){number == UNKNOWN ? DATUM_NULL : DATUM_NUMBER, .number = number};
}

Datum datum_date(const Document *doc, Date date)
{
    return datum_text(date_value(doc, date));
}

Datum datum_flag(gboolean flag)
{
    return (Datum){DATUM_FLAG, .number = flag};
}

Datum datum_texts(const GPtrArray *texts)
{
    return (Datum){DATUM_TEXTS, .texts = texts};
}

json_t *datum_json(const Datum *datum)
{
    switch (datum->type) {
    case DATUM_TEXT:
        return json_text(datum->text);
    case DATUM_NUMBER:
        return json_integer(datum->number);
    case DATUM_FLAG:
        return json_boolean(datum->number);
    case DATUM_TEXTS:
        return json_texts(datum->texts);
    default:
        return json_null();
    }
}

const char *datum_plain(Arena *arena, const Datum *datum, char digits[DATUM_DIGITS])
{
    switch (datum->type) {
    case DATUM_TEXT:
        return datum->text;
    case DATUM_NUMBER:
        g_snprintf(digits, DATUM_DIGITS, "%d", datum->number);
        return digits;
    case DATUM_FLAG:
        return datum->number ? "yes" : "no";
    case DATUM_TEXTS:
        return datum->texts->len == 1 ? datum->texts->pdata[0] : text_join(arena, datum->texts, 0);
    default:
        return "";
    }
}

json_t *json_text(const char *text)
{
    if (!text)
        return json_null();
    /* Only a file's path can fail this. */
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string_nocheck(valid);
}

json_t *json_known(int number)
{
    return number == UNKNOWN ? json_null() : json_integer(number);
}

json_t *json_money(Money sum)
{
    if (sum == UNKNOWN)
        return json_null();
    return sum % HUNDREDTHS ? json_real((double)sum / HUNDREDTHS) : json_integer(sum / HUNDREDTHS);
}

json_t *json_date(const Document *doc, Date date)
{
    return json_text(date_value(doc, date));
}

json_t *json_texts(const GPtrArray *texts)
{
    json_t *array = json_array();
    FOR_EACH (const char, text, texts)
        json_array_append_new(array, json_text(text));
    return array;
}

json_t *json_action(const Action *action)
{
    json_t *arguments = json_array();
    FOR_EACH (const Argument, argument, action->arguments)
        json_array_append_new(arguments, json_pack("{ss? so}", "name", argument->name, "value",
                                                   json_text(argument->value)));
    return json_pack("{ss so}", "command", action->command, "arguments", arguments);
}

static int append_bytes(const char *bytes, size_t size, void *string)
{
    g_string_append_len(string, bytes, (gssize)size);
    return 0;
}

void append_json(GString *to, const json_t *value, gboolean indented)
{
    json_dump_callback(value, append_bytes, to,
                       JSON_ENCODE_ANY | JSON_REAL_PRECISION(15) | JSON_INDENT(indented ? 2 : 0));
}

json_t *json_cell(const char *text)
{
    return json_string_nocheck(text ? text : "");
}

void json_put(json_t *object, const char *key, json_t *value)
{
    if (key)
        json_object_set(object, key, value);
    json_decref(value);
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

const char *json_plain(Arena *arena, const json_t *value)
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
