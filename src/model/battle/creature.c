#include "model/battle/creature.h"

#include "model/names/keyword.h"
#include "model/names/name_key.h"

/* Cuts a word down to what its singular and its plural share. */
static char *stem(Arena *arena, char *word)
{
    static const char *const irregular[][2] = {
        {"men", "man"}, {"mice", "mouse"}, {"geese", "goose"}, {"oxen", "ox"}, {"feet", "foot"}};
    for (gsize i = 0; i < G_N_ELEMENTS(irregular); i++)
        if (g_str_has_suffix(word, irregular[i][0]))
            word = arena_printf(arena, "%.*s%s", (int)(strlen(word) - strlen(irregular[i][0])),
                                word, irregular[i][1]);
    gsize length = strlen(word);
    while (length > 2 && strchr("se", word[length - 1]))
        word[--length] = '\0';
    if (word[length - 1] == 'y' || word[length - 1] == 'v')
        word[length - 1] = word[length - 1] == 'y' ? 'i' : 'f';
    return word;
}

/* The parts between its commas, without anything in brackets. */
static GPtrArray *parts_of(Arena *arena, const char *name)
{
    char *key = name_key(arena, name);
    key[*key ? 1 + strcspn(key + 1, "(") : 0] = '\0';
    return text_split(arena, key, ",");
}

char *creature_key(Arena *arena, const char *name)
{
    const GPtrArray *parts = parts_of(arena, name);
    GString *key = g_string_new(NULL);
    for (guint i = parts->len; i > 0; i--) {
        const GPtrArray *words = text_split(arena, parts->pdata[i - 1], " -*");
        FOR_EACH (char, word, words)
            g_string_append_printf(key, "%s%s", key->len ? " " : "", stem(arena, word));
    }
    return arena_keep(arena, g_string_free(key, FALSE));
}

char *creature_short_key(Arena *arena, const char *name)
{
    static Keyword usual[] = {"normal ", "common ", NULL};
    const char *key = creature_key(arena, name);
    for (Keyword *word = usual; *word; word++)
        if (g_str_has_prefix(key, *word))
            return arena_text(arena, key + strlen(*word));
    const GPtrArray *parts = parts_of(arena, name);
    return parts->len == 2 ? creature_key(arena, parts->pdata[1]) : NULL;
}
