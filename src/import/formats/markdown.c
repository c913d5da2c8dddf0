#include "import/formats/markdown.h"

#include "import/formats/cells.h"

enum { TABLES_MOST = 1000, LINK_MOST_BYTES = 2000 };

/* Where `closing` stands within a link's length of `at`; else NULL. */
static const char *find_near(const char *at, const char *closing)
{
    return g_strstr_len(at, LINK_MOST_BYTES, closing);
}

/* "[[People/Ann#Story|her]]" is Ann. Returns what follows the link, or `at` if there is none. */
static const char *read_link(const char *at, GString *cell)
{
    const char *end = *at == '[' ? find_near(at, at[1] == '[' ? "]]" : "]") : NULL;
    if (end && at[1] == '[') {
        g_autofree char *target =
            g_strndup(at + 2, MIN(strcspn(at + 2, "\\|#"), (gsize)(end - at - 2)));
        g_string_append(cell, strrchr(target, '/') ? strrchr(target, '/') + 1 : target);
        return end + 2;
    }
    const char *close = end && end[1] == '(' ? find_near(end, ")") : NULL;
    if (close)
        g_string_append_len(cell, at + 1, end - at - 1);
    return close ? close + 1 : at;
}

/* Returns where the cell ends: at its bar, or at the end of the line. */
static const char *read_cell(const char *at, GString *cell)
{
    gboolean bold = FALSE;
    while (*at && *at != '|') {
        const char *after_link = read_link(at, cell);
        gboolean doubled = strchr("*_", *at) && at[1] == *at;
        if (after_link != at) {
            at = after_link;
        } else if (doubled && (bold || find_near(at + 2, *at == '*' ? "**" : "__"))) {
            bold = !bold;
            at += 2;
        } else if (g_ascii_strncasecmp(at, "<br", strlen("<br")) == 0 &&
                   at[strlen("<br") + strspn(at + strlen("<br"), " /")] == '>') {
            g_string_append_c(cell, '\n');
            at = strchr(at, '>') + 1;
        } else {
            at += *at == '\\' && g_ascii_ispunct(at[1]);
            g_string_append_c(cell, *at++);
        }
    }
    return at;
}

static gboolean add_row(Cells *cells, const char *line, int number, GError **error)
{
    g_autoptr(GString) cell = g_string_new(NULL);
    cells_start_row(cells, number);
    for (const char *at = line + (*line == '|'); *at; at += *at == '|') {
        at = read_cell(at, g_string_truncate(cell, 0));
        if (!cells_add(cells, g_strstrip(cell->str), 1, error))
            return FALSE;
    }
    return cells_end_row(cells, 1, error);
}

static gboolean is_rule(const char *line)
{
    return strchr(line, '-') && !line[strspn(line, "|-: \t")];
}

static int count_bars(const char *line)
{
    int count = 0;
    for (const char *at = line; *at; at++)
        count += *at == '|' && (at == line || at[-1] != '\\');
    return count;
}

/* Leaves out what stands before the table, such as a list's dash, which would shift each column. */
static const char *headings_in(const char *above, const char *rule)
{
    return *rule == '|' && count_bars(above) >= count_bars(rule) && g_str_has_suffix(rule, "|")
               ? strchr(above, '|')
               : above;
}

gboolean markdown_read(const char *text, GPtrArray *tables, GError **error)
{
    g_autofree char *above = NULL;
    Cells *table = NULL;
    gboolean fenced = FALSE;
    for (int number = 1; *text; number++) {
        gsize length = strcspn(text, "\r\n");
        gsize margin = MIN(strspn(text, "> \t"), length);
        g_autofree char *line = g_strchomp(g_strndup(text + margin, length - margin));
        text +=
            length + (text[length] == '\r' && text[length + 1] == '\n') + (text[length] != '\0');
        fenced ^= g_str_has_prefix(line, "```") || g_str_has_prefix(line, "~~~");
        if (fenced || !strchr(line, '|')) {
            table = NULL;
            g_clear_pointer(&above, g_free);
        } else if (table) {
            if (!add_row(table, line, number, error))
                return FALSE;
        } else if (above && is_rule(line) && tables->len < TABLES_MOST) {
            g_ptr_array_add(tables, table = cells_new("line"));
            if (!add_row(table, headings_in(above, line), number - 1, error))
                return FALSE;
        } else {
            g_free(above);
            above = g_steal_pointer(&line);
        }
    }
    return TRUE;
}
