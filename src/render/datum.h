/* A value in a flat row, which costs less to make than one of JSON. */
#pragma once

#include "render/document.h"

typedef struct {
    enum { DATUM_NULL, DATUM_TEXT, DATUM_NUMBER, DATUM_FLAG, DATUM_TEXTS } type;
    union {
        const char *text;
        int number;
        const GPtrArray *texts;
    };
} Datum;

/* These give a null for NULL, UNKNOWN or UNDATED. */
Datum datum_text(const char *text);
Datum datum_known(int number);
Datum datum_date(const Document *doc, Date date);
Datum datum_flag(gboolean flag);
Datum datum_texts(const GPtrArray *texts);

json_t *datum_json(const Datum *datum);
enum { DATUM_DIGITS = 12 };
/* As a spreadsheet reads it. A number is written in `digits`. */
const char *datum_plain(Arena *arena, const Datum *datum, char digits[DATUM_DIGITS]);
