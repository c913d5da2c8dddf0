/* The values in a document's data, and in the rows of its lists. */
#pragma once

#include "render/document.h"

/* Each gives null for NULL, UNKNOWN or UNDATED. */
json_t *json_text(const char *text);
json_t *json_known(int number);
json_t *json_money(Money sum);
json_t *json_date(const Document *doc, Date date);
/* A list of strings. */
json_t *json_texts(const GPtrArray *texts);
/* Its `command`, and its `arguments` with a `name` and a `value` for each. */
json_t *json_action(const Action *action);
/* A value that only people are shown, which may be painted. */
json_t *json_cell(const char *text);
/* Gives an object that member, and takes over `value`. A NULL key leaves it out. */
void json_put(json_t *object, const char *key, json_t *value);
/* As a spreadsheet reads it. */
const char *json_plain(Arena *arena, const json_t *value);
void append_json(GString *to, const json_t *value, gboolean indented);
/* "52.5%" */
const char *percent_text(Arena *arena, double share);

/* A value in a flat row, which costs less to make than one of JSON. */
typedef struct Datum {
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
