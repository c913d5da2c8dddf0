#include "model/name.h"

#include "base/error.h"
#include "model/keyword.h"

#include <string.h>

enum { CURLY_APOSTROPHE = 0x2019, ZERO_WIDTH_SPACE = 0x200B, BYTE_ORDER_MARK = 0xFEFF };

/* Trims `text` and leaves one plain space for each run of white space, in place. */
static char *squeeze(char *text)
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

static char *fold_unicode(const char *text)
{
    /* A zero-width space would keep a letter from composing with its accent. */
    g_autofree char *squeezed = squeeze(g_strdup(text));
    g_autofree char *composed = g_utf8_normalize(squeezed, -1, G_NORMALIZE_NFKC);
    g_autofree char *folded = g_utf8_casefold(composed, -1);
    g_autofree char *recomposed = g_utf8_normalize(folded, -1, G_NORMALIZE_NFKC);
    GString *key = g_string_new(NULL);
    for (const char *at = recomposed; *at; at = g_utf8_next_char(at)) {
        /* GLib's folding swaps the two cases of Cherokee. */
        gunichar c = g_unichar_tolower(g_utf8_get_char(at));
        g_string_append_unichar(key, c == CURLY_APOSTROPHE ? '\'' : c);
    }
    return g_string_free(key, FALSE);
}

char *name_key(Arena *arena, const char *text)
{
    char *key = g_str_is_ascii(text) ? g_ascii_strdown(text, -1) : fold_unicode(text);
    return squeeze(arena_keep(arena, key));
}

static gboolean is_letter(gunichar c)
{
    return g_unichar_isalnum(c) || g_unichar_ismark(c);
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

/* Line separators and direction overrides disturb a terminal as control characters do. */
static gboolean is_control(gunichar c)
{
    return c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E) ||
           (c >= 0x2066 && c <= 0x2069);
}

char *name_parse(Arena *arena, const char *text, GError **error)
{
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        if (is_control(g_utf8_get_char(at)))
            return REFUSE_NULL(error,
                               "a name cannot hold a control character (U+%04X, such as a tab or "
                               "a line break)",
                               g_utf8_get_char(at));
    char *name = squeeze(arena_text(arena, text));
    glong length = g_utf8_strlen(name, -1);
    if (length == 0)
        return REFUSE_NULL(error, "a name cannot be empty");
    if (length > NAME_MOST_CHARACTERS)
        return REFUSE_NULL(error, "a name has at most %d characters, and this one has %ld",
                           NAME_MOST_CHARACTERS, length);
    return name;
}

char *name_parse_roster(Arena *arena, const char *text, GError **error)
{
    char *name = name_parse(arena, text, error);
    const char *key = name ? name_key(arena, name) : NULL;
    if (key && (text_is_blank(key) || g_strv_contains(SIDES, key)))
        return REFUSE_NULL(error, "\"%s\" is a reserved word; choose another name", name);
    return name;
}

gboolean notes_parse(Arena *arena, const char *text, const char **notes, GError **error)
{
    GString *clean = g_string_new(text);
    g_string_replace(clean, "\r\n", "\n", 0);
    char *kept =
        g_strstrip(g_strdelimit(arena_keep(arena, g_string_free(clean, FALSE)), "\r", '\n'));
    if (strlen(kept) > NOTES_MOST_BYTES)
        return REFUSE(error, "notes hold at most 64 KiB (%d bytes), and these are %zu bytes",
                      NOTES_MOST_BYTES, strlen(kept));
    *notes = *kept ? kept : NULL;
    return TRUE;
}

const char *name_quote(Arena *arena, const char *name)
{
    if (strpbrk(name, "\"$`\\!"))
        return arena_keep(arena, g_shell_quote(name));
    if (!*name || strpbrk(name, " \t\n'&;|<>()[]{}*?#~"))
        return arena_printf(arena, "\"%s\"", name);
    return name;
}

/* Skips what the two share, then tries each edit: cheap, as `most` is never more than a few. */
int name_distance(const char *a, const char *b, int most)
{
    while (*a && g_utf8_get_char(a) == g_utf8_get_char(b)) {
        a = g_utf8_next_char(a);
        b = g_utf8_next_char(b);
    }
    if (!*a || !*b)
        return (int)MIN(g_utf8_strlen(*a ? a : b, -1), most + 1);
    if (most == 0)
        return 1;
    const char *a_next = g_utf8_next_char(a);
    const char *b_next = g_utf8_next_char(b);
    int changed = name_distance(a_next, b_next, most - 1);
    int dropped = name_distance(a_next, b, most - 1);
    int added = name_distance(a, b_next, most - 1);
    int rest = MIN(changed, MIN(dropped, added));
    if (g_utf8_get_char(a_next) == g_utf8_get_char(b) &&
        g_utf8_get_char(b_next) == g_utf8_get_char(a)) {
        int swapped = name_distance(g_utf8_next_char(a_next), g_utf8_next_char(b_next), most - 1);
        rest = MIN(rest, swapped);
    }
    return rest + 1;
}

gboolean nearest_offer(Nearest *nearest, const char *key, const char *label)
{
    glong length = g_utf8_strlen(nearest->typed, -1);
    int most = nearest->best ? nearest->distance - 1 : (int)CLAMP((length + 1) / 3, 1, 3);
    if (most < 0)
        return FALSE;
    int distance = name_distance(nearest->typed, key, most);
    for (const char *word = key; word; word = name_next_word(word)) {
        g_autofree char *alone = g_strndup(word, strcspn(word, " ,"));
        int to_word = name_distance(nearest->typed, alone, most);
        distance = MIN(distance, to_word);
    }
    if (distance > most && length >= 3 && most >= 1 && g_str_has_prefix(key, nearest->typed))
        distance = most;
    if (distance > most)
        return FALSE;
    nearest->best = label;
    nearest->distance = distance;
    return TRUE;
}

const char *nearest_hint(Arena *arena, const Nearest *nearest)
{
    return nearest->best ? arena_printf(arena, "; did you mean %s?", nearest->best) : "";
}
