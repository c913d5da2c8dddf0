#include "import/values.h"

#include "base/error.h"
#include "base/number.h"
#include "model/names/name_key.h"
#include "model/names/nearest.h"

#include <string.h>

static const char *key_of(Arena *arena, const char *text)
{
    int number = 0;
    if (number_parse(text, G_MININT, G_MAXINT, &number, NULL))
        return arena_printf(arena, "%d", number);
    return name_key(arena, text);
}

Value *values_find(Arena *arena, const GPtrArray *values, const char *cell)
{
    const char *key = values->len ? key_of(arena, cell) : "";
    FOR_EACH (Value, value, values)
        if (strcmp(value->key, key) == 0)
            return value;
    return NULL;
}

const char *value_use(Value *value)
{
    value->used = TRUE;
    return value->meaning;
}

void values_warn_of_unused(const GPtrArray *values, ImportReport *report)
{
    FOR_EACH (const Value, value, values)
        if (!value->used)
            import_report_warn(report,
                               "--value %s did nothing, because no column that can take that "
                               "meaning has such a cell",
                               value->typed);
}

const char *values_guess(Arena *arena, const char *cell, Keyword *words)
{
    static const char *const likely[][2] = {{"vet", "elite"},
                                            {"crack", "elite"},
                                            {"regular", "ordinary"},
                                            {"trained", "ordinary"},
                                            {"green", "conscript"},
                                            {"raw", "conscript"},
                                            {"levy", "conscript"},
                                            {"militia", "conscript"},
                                            {"untrained", "conscript"},
                                            {"wedge", "line"},
                                            {"column", "line"},
                                            {"close", "line"},
                                            {"shield", "phalanx"},
                                            {"square", "phalanx"},
                                            {"loose", "skirmish"},
                                            {"kia", "dead"},
                                            {"killed", "dead"},
                                            {"slain", "dead"},
                                            {"deceased", "dead"},
                                            {"pow", "captured"},
                                            {"prisoner", "captured"},
                                            {"left", "retired"},
                                            {"gone", "retired"},
                                            {"fled", "loss"},
                                            {"rout", "loss"},
                                            {"retreat", "loss"},
                                            {"withdr", "loss"},
                                            {"surrender", "loss"},
                                            {"defeat", "loss"},
                                            {"lost", "loss"},
                                            {"tpk", "loss"},
                                            {"-1", "loss"},
                                            {"victory", "win"},
                                            {"won", "win"},
                                            {"1", "win"},
                                            {"stalemate", "draw"},
                                            {"truce", "draw"},
                                            {"parley", "draw"}};
    Nearest nearest = {.typed = name_key(arena, cell)};
    for (gsize i = 0; i < G_N_ELEMENTS(likely); i++)
        if (name_begins(nearest.typed, likely[i][0]) && g_strv_contains(words, likely[i][1]))
            return likely[i][1];
    for (Keyword *word = words; *word; word++) {
        if (name_begins(nearest.typed, *word))
            return *word;
        nearest_offer(&nearest, *word, *word);
    }
    return nearest.best;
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
        const Value *before = values_find(arena, values, text);
        if (before && strcmp(before->meaning, meaning) != 0)
            return REFUSE_NULL(error, "--value gives \"%s\" two meanings; keep one", text);
        if (before)
            continue;
        Value *value = ARENA_NEW(arena, Value);
        *value = (Value){typed->pdata[i], key_of(arena, text), meaning};
        g_ptr_array_add(values, value);
    }
    return values;
}
