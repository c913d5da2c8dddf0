#include "render/datum.h"

#include "base/text.h"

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
    return datum_text(doc_date(doc, date));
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
