#include "present/vault/stems.h"

#include <string.h>

enum { MOST_BYTES = 100 };

/* Windows keeps the first for its devices, and a link drops the ending of the second. */
#define RESERVED "^(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(?=\\.|$)|\\.md$"

static gboolean is_safe(gunichar character)
{
    return g_unichar_isprint(character) &&
           (character > G_MAXINT8 || !strchr("/\\:*?\"<>|#^[]`%$", (int)character));
}

char *stem_of(Arena *arena, const char *name)
{
    g_autofree char *composed = g_utf8_normalize(name, -1, G_NORMALIZE_NFC);
    g_autoptr(GString) stem = g_string_new(NULL);
    for (const char *at = composed; *at && stem->len < MOST_BYTES; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (!is_safe(character) || g_unichar_isspace(character))
            character = ' ';
        gboolean after_word = stem->len && stem->str[stem->len - 1] != ' ';
        if ((character != ' ' || after_word) && (character != '.' || stem->len))
            g_string_append_unichar(stem, character);
    }
    while (stem->len && strchr(". ", stem->str[stem->len - 1]))
        g_string_truncate(stem, stem->len - 1);
    g_autoptr(GRegex) reserved = g_regex_new(RESERVED, G_REGEX_CASELESS, 0, NULL);
    return arena_keep(arena, g_regex_replace(reserved, stem->len ? stem->str : "Unnamed", -1, 0,
                                             "\\0_", 0, NULL));
}

const char *stem_attempt(Arena *arena, const char *stem, const char *tag, int attempt)
{
    if (attempt < 2)
        return attempt ? arena_printf(arena, "%s (%s)", stem, tag) : stem;
    return arena_printf(arena, "%s (%s-%d)", stem, tag, attempt);
}

const char *stem_key(Arena *arena, const char *stem)
{
    g_autofree char *valid = g_utf8_make_valid(stem, -1);
    g_autofree char *upper = g_utf8_strup(valid, -1);
    g_autofree char *folded = g_utf8_casefold(upper, -1);
    return arena_keep(arena, g_utf8_normalize(folded, -1, G_NORMALIZE_NFKC));
}
