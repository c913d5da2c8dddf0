#include "model/names/name_key.h"

#include "model/names/unicode13.h"

enum { CURLY_APOSTROPHE = 0x2019, ZERO_WIDTH_SPACE = 0x200B, BYTE_ORDER_MARK = 0xFEFF };

char *name_squeeze(char *text)
{
    char *to = text;
    gboolean gap = FALSE;
    for (const char *from = text; *from;) {
        const char *next = g_utf8_next_char(from);
        gunichar c = next == from + 1 ? (gunichar)*from : g_utf8_get_char(from);
        if (c < 0x80 ? g_ascii_isspace(c) : g_unichar_isspace(c)) {
            gap = to > text;
        } else if (c != ZERO_WIDTH_SPACE && c != BYTE_ORDER_MARK) {
            if (gap)
                *to++ = ' ';
            gap = FALSE;
            while (from < next)
                *to++ = *from++;
        }
        from = next;
    }
    *to = '\0';
    return text;
}

static void append_folded(GString *key, const char *text, gssize length)
{
    g_autofree char *composed = g_utf8_normalize(text, length, G_NORMALIZE_NFKC);
    g_autofree char *folded = g_utf8_casefold(composed, -1);
    g_autofree char *recomposed = g_utf8_normalize(folded, -1, G_NORMALIZE_NFKC);
    for (const char *at = recomposed; *at; at = g_utf8_next_char(at)) {
        /* GLib's folding swaps the two cases of Cherokee. */
        gunichar c = g_unichar_tolower(g_utf8_get_char(at));
        g_string_append_unichar(key, c == CURLY_APOSTROPHE ? '\'' : c);
    }
}

/* A newer character is kept as it is, since only a newer GLib would know what to do with it. */
static char *fold_unicode(const char *text)
{
    /* A zero-width space would keep a letter from composing with its accent. */
    g_autofree char *squeezed = name_squeeze(g_strdup(text));
    GString *key = g_string_new(NULL);
    const char *run = squeezed;
    for (const char *at = run; *at; at = g_utf8_next_char(at)) {
        if (unicode13_has(g_utf8_get_char(at)))
            continue;
        append_folded(key, run, at - run);
        g_string_append_unichar(key, g_utf8_get_char(at));
        run = g_utf8_next_char(at);
    }
    append_folded(key, run, -1);
    return g_string_free(key, FALSE);
}

char *name_key(Arena *arena, const char *text)
{
    char *key = g_str_is_ascii(text) ? g_ascii_strdown(text, -1) : fold_unicode(text);
    return name_squeeze(arena_keep(arena, key));
}

static gboolean is_letter(gunichar c)
{
    return unicode13_has(c) && (g_unichar_isalnum(c) || g_unichar_ismark(c));
}

const char *name_next_word(const char *key)
{
    gboolean inside = TRUE;
    for (const char *at = key; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (!inside && is_letter(c))
            return at;
        inside = is_letter(c) || (inside && c == '\'' && at > key);
    }
    return NULL;
}

gboolean name_begins(const char *key, const char *beginning)
{
    for (const char *word = key; word; word = name_next_word(word))
        if (g_str_has_prefix(word, beginning))
            return TRUE;
    return FALSE;
}
