#include "import/values.h"

#include "base/error.h"
#include "base/number.h"
#include "model/name.h"

#include <string.h>

static const char *key_of(Arena *arena, const char *text)
{
    int number = 0;
    if (number_parse(text, G_MININT, G_MAXINT, &number, NULL))
        return arena_printf(arena, "%d", number);
    return name_key(arena, text);
}

const char *values_meaning(Arena *arena, const GPtrArray *values, const char *cell)
{
    const char *key = values->len ? key_of(arena, cell) : "";
    FOR_EACH (const Value, value, values)
        if (strcmp(value->key, key) == 0)
            return value->meaning;
    return NULL;
}

GPtrArray *values_parse(Arena *arena, const GPtrArray *typed, GError **error)
{
    GPtrArray *values = arena_list(arena);
    for (guint i = 0; typed && i < typed->len; i++) {
        char *text = arena_text(arena, typed->pdata[i]);
        char *equals = strrchr(text, '=');
        const char *meaning = equals ? name_key(arena, equals + 1) : "";
        if (!equals || !*meaning)
            return REFUSE_NULL(error, "--value %s gives no meaning; write TEXT=MEANING", text);
        *equals = '\0';
        const char *before = values_meaning(arena, values, text);
        if (before && strcmp(before, meaning) != 0)
            return REFUSE_NULL(error, "--value gives \"%s\" two meanings; keep one", text);
        Value *value = ARENA_NEW(arena, Value);
        *value = (Value){typed->pdata[i], key_of(arena, text), meaning};
        g_ptr_array_add(values, value);
    }
    return values;
}
