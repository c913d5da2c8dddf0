#include "base/text.h"

enum { CHARACTERS_AT_EACH_END = 200 };

char *text_join(Arena *arena, const GPtrArray *texts, guint most)
{
    guint shown = most ? MIN(most, texts->len) : texts->len;
    GString *joined = g_string_new(NULL);
    for (guint i = 0; i < shown; i++)
        g_string_append_printf(joined, "%s%s", i ? ", " : "", (const char *)texts->pdata[i]);
    if (shown < texts->len)
        g_string_append_printf(joined, " and %s more", number_text(arena, texts->len - shown));
    return arena_keep(arena, g_string_free(joined, FALSE));
}

GPtrArray *text_split(Arena *arena, const char *text, const char *separators)
{
    GPtrArray *list = arena_list(arena);
    g_auto(GStrv) parts = g_strsplit_set(text, separators, -1);
    for (char **part = parts; *part; part++)
        if (*g_strstrip(*part))
            g_ptr_array_add(list, arena_text(arena, *part));
    return list;
}

const char *text_shorten(Arena *arena, const char *message)
{
    glong cut = g_utf8_strlen(message, -1) - CHARACTERS_AT_EACH_END;
    if (cut <= 2L * CHARACTERS_AT_EACH_END)
        return message;
    int head = (int)(g_utf8_offset_to_pointer(message, CHARACTERS_AT_EACH_END) - message);
    return arena_printf(arena, "%.*s...%s", head, message, g_utf8_offset_to_pointer(message, cut));
}

char *text_phrase(Arena *arena, const GPtrArray *words, guint first, guint count)
{
    GString *phrase = g_string_new(NULL);
    for (guint i = first; i < first + count; i++)
        g_string_append_printf(phrase, i > first ? " %s" : "%s", (const char *)words->pdata[i]);
    return arena_keep(arena, g_string_free(phrase, FALSE));
}
