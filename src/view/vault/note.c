#include "view/vault/note.h"

#include <stdlib.h>
#include <string.h>

#define BEGIN "<!-- muster:begin "
#define END "<!-- muster:end -->"
#define FENCE "---"

/* Offsets in a file. */
typedef struct {
    int begin, end;       /* of muster's part, with its markers */
    int front, front_end; /* of the lines between the fences; both 0 if there are none */
    const char *key;
} Layout;

static gboolean find(Arena *arena, const char *pattern, const char *file, int *from, int *to,
                     const char **first)
{
    g_autoptr(GMatchInfo) match = NULL;
    g_autoptr(GRegex) regex = g_regex_new(
        pattern, G_REGEX_RAW | G_REGEX_MULTILINE | G_REGEX_DOTALL | G_REGEX_NEWLINE_LF, 0, NULL);
    if (!g_regex_match(regex, file, 0, &match))
        return FALSE;
    g_match_info_fetch_pos(match, 1, from, to);
    if (first)
        *first = arena_keep(arena, g_match_info_fetch(match, 2));
    return TRUE;
}

static Layout layout_of(Arena *arena, const char *file)
{
    Layout layout = {0};
    find(arena, "^(" BEGIN "([a-z0-9-]+) -->\\r?$.*?^" END ")", file, &layout.begin, &layout.end,
         &layout.key);
    find(arena, "\\A(?:\\xEF\\xBB\\xBF)?" FENCE "\\r?\\n(.*?)^" FENCE "\\r?$", file, &layout.front,
         &layout.front_end, NULL);
    if (layout.front_end > layout.begin)
        layout.front = layout.front_end = 0;
    return layout;
}

const char *note_key(Arena *arena, const char *file)
{
    return layout_of(arena, file).key;
}

/* JSON's plain values are YAML's too. */
static void append_property(GString *to, const char *name, const json_t *value)
{
    char *text = json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    g_string_append_printf(to, "%s: %s\n", name, text);
    free(text);
}

/* Appends old front matter. With `replace`, each of `properties` is brought up to date where it
 * stands, or else added at the end; without, they are left out. */
static void append_front(GString *to, const char *old, const json_t *properties, gboolean replace)
{
    json_auto_t *left = json_copy((json_t *)properties);
    gboolean is_ours = FALSE;
    for (const char *line = old, *next = NULL; *line; line = next) {
        next = strchr(line, '\n') + 1;
        g_autofree char *name = g_strndup(line, strcspn(line, ":\n"));
        const json_t *value = json_object_get(properties, name);
        if (!strchr(" \t-", *line))
            is_ours = value != NULL;
        if (!is_ours)
            g_string_append_len(to, line, next - line);
        else if (replace && json_object_del(left, name) == 0)
            append_property(to, name, value);
    }
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (left, name, value)
        if (replace)
            append_property(to, name, value);
}

char *note_lay(Arena *arena, const Note *note, const char *old)
{
    const char *file = old ? old : FENCE "\n" FENCE "\n" BEGIN "new -->\n" END "\n";
    Layout layout = layout_of(arena, file);
    GString *text = g_string_new_len(file, layout.front);
    g_autofree char *front = g_strndup(file + layout.front, layout.front_end - layout.front);
    if (layout.front)
        append_front(text, front, note->front, TRUE);
    g_string_append_len(text, file + layout.front_end, layout.begin - layout.front_end);
    g_string_append_printf(text, BEGIN "%s -->\n\n%s\n" END "%s", note->key, note->body,
                           file + layout.end);
    return arena_keep(arena, g_string_free(text, FALSE));
}

gboolean note_has_own_text(Arena *arena, const char *file, const json_t *properties)
{
    Layout layout = layout_of(arena, file);
    g_autoptr(GString) own = g_string_new(file + layout.end);
    g_autofree char *front = g_strndup(file + layout.front, layout.front_end - layout.front);
    append_front(own, front, properties, FALSE);
    int after_front = layout.front ? layout.front_end + (int)strlen(FENCE) : 0;
    g_string_append_len(own, file + after_front, layout.begin - after_front);
    return *g_strstrip(own->str) != '\0';
}
