#include "render/terminal.h"

#include <string.h>

Keyword STYLES[] = {"plain", "bold", "dim", "good", "warn", "bad", NULL};

static gboolean is_mark(const char *at)
{
    return (guchar)*at >= MARK_STYLE;
}

static const char *next(const char *at)
{
    return is_mark(at) ? at + 1 : g_utf8_next_char(at);
}

static int columns(const char *at)
{
    if ((guchar)*at < 0x80 || is_mark(at))
        return !is_mark(at) || (guchar)*at == MARK_TIE;
    gunichar character = g_utf8_get_char(at);
    return g_unichar_iszerowidth(character) ? 0 : 1 + g_unichar_iswide(character);
}

const char *paint(Arena *arena, Style style, const char *text)
{
    if (style == STYLE_PLAIN || !*text)
        return text;
    return arena_printf(arena, "%c%s%c", MARK_STYLE + style, text, MARK_STYLE);
}

/* These would turn the rest of the line around. */
static gboolean is_bidi_control(gunichar character)
{
    return (character >= 0x202A && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

char *terminal_clean(Arena *arena, const char *text)
{
    const char *at = text;
    while (g_ascii_isprint(*at))
        at++;
    GString *clean = g_string_new_len(text, at - text);
    while (*at) {
        gunichar character = is_mark(at) ? ' ' : g_utf8_get_char_validated(at, -1);
        if (!g_unichar_validate(character)) {
            g_string_append_printf(clean, "\\x%02x", (guchar)*at++);
            continue;
        }
        if (character == '\t')
            g_string_append_c(clean, ' ');
        else if (is_bidi_control(character))
            g_string_append_printf(clean, "\\u%04x", character);
        else if (character != '\n' && g_unichar_iscntrl(character))
            g_string_append_printf(clean, "\\x%02x", character);
        else
            g_string_append_len(clean, at, next(at) - at);
        at = next(at);
    }
    return arena_keep(arena, g_string_free(clean, FALSE));
}

int terminal_width(const char *text)
{
    int width = 0;
    for (const char *at = text; *at; at = next(at))
        width += columns(at);
    return width;
}

int terminal_longest_word(const char *text)
{
    int longest = 0;
    int width = 0;
    for (const char *at = text; *at; at = next(at)) {
        width = *at == ' ' ? 0 : width + columns(at);
        longest = MAX(longest, width);
    }
    return longest;
}

/* Where the line that starts at `start` ends. */
static const char *line_end(const char *start, int room)
{
    const char *space = NULL;
    const char *space_in_command = NULL;
    const char *tie = NULL;
    gboolean in_command = FALSE;
    int width = 0;
    for (const char *at = start;; at = next(at)) {
        if (!*at || *at == '\n')
            return at;
        in_command ^= *at == '`';
        if (*at == ' ' && at > start)
            *(in_command ? &space_in_command : &space) = at;
        tie = (guchar)*at == MARK_TIE && at > start && (guchar)at[-1] != MARK_TIE ? at : tie;
        width += columns(at);
        if (width <= room || at == start)
            continue;
        if (space)
            return space;
        if (space_in_command)
            return space_in_command;
        return tie ? tie : at;
    }
}

GPtrArray *terminal_wrap(Arena *arena, const char *text, int first, int rest)
{
    GPtrArray *lines = arena_list(arena);
    do {
        const char *end = line_end(text, lines->len ? rest : first);
        g_ptr_array_add(lines, g_strchomp(arena_keep(arena, g_strndup(text, (gsize)(end - text)))));
        text = *end == '\n' ? end + 1 : end + strspn(end, " " TERMINAL_TIE);
    } while (*text);
    return lines;
}

void terminal_append(GString *to, const char *text, gboolean color)
{
    static const char *const codes[] = {"\033[0m",  "\033[1m",  "\033[2m",
                                        "\033[32m", "\033[33m", "\033[31m"};
    for (const char *at = text; *at; at++) {
        if (!is_mark(at))
            g_string_append_c(to, *at);
        else if ((guchar)*at == MARK_TIE)
            g_string_append_c(to, ' ');
        else if (color && (guchar)*at != MARK_LINK)
            g_string_append(to, codes[(guchar)*at - MARK_STYLE]);
    }
}

/* Up to the next mark of a style or a link. */
static const char *read_stretch(Arena *arena, const char **text)
{
    GString *stretch = g_string_new(NULL);
    for (; **text && (!is_mark(*text) || (guchar) * *text == MARK_TIE); ++*text)
        g_string_append_c(stretch, is_mark(*text) ? ' ' : **text);
    return arena_keep(arena, g_string_free(stretch, FALSE));
}

gboolean terminal_stretch(Arena *arena, const char **text, Stretch *stretch)
{
    for (; is_mark(*text) && (guchar) * *text < MARK_TIE; ++*text)
        stretch->style = (Style)((guchar) * *text - MARK_STYLE);
    if (!**text)
        return FALSE;
    stretch->link = NULL;
    if ((guchar) * *text == MARK_LINK) {
        ++*text;
        stretch->link = read_stretch(arena, text);
        *text += **text != '\0';
    }
    stretch->text = read_stretch(arena, text);
    *text += stretch->link && **text;
    return TRUE;
}

const char *terminal_bar(Arena *arena, double share, int cells)
{
    int filled = CLAMP((int)(share * cells + 0.5), share > 0, cells - (share < 1));
    GString *bar = g_string_new(NULL);
    for (int cell = 0; cell < cells; cell++)
        g_string_append(bar, cell < filled ? "█" : "·");
    return arena_keep(arena, g_string_free(bar, FALSE));
}
