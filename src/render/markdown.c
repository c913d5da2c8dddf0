/* A document as Markdown. What users typed stays text. */
#include "render/document.h"
#include "render/renderer.h"

#include <string.h>

/* Doubled, the last two are a highlight and a comment in Obsidian. */
static gboolean is_markup(const char *at)
{
    if (*at == '#')
        return !g_ascii_isdigit(at[1]) || !strchr(" ,.)", at[1 + strspn(at + 1, "0123456789")]);
    if (*at == '&')
        return at[1] != ' ';
    return strchr("\\`*_[]<>|~$^", *at) || (strchr("=%", *at) && at[1] == *at);
}

/* Bold is the one style that Markdown keeps, and a heading has it already. */
static void append_inline(GString *to, const char *text, gboolean keeps_bold)
{
    gboolean bold = FALSE;
    gboolean link = FALSE;
    gboolean indent = TRUE;
    for (const char *at = text; *at; at++) {
        int byte = (guchar)*at;
        indent &= byte >= MARK_STYLE;
        if (byte == MARK_LINK) {
            link = !link;
            g_string_append(to, link ? "[[" : "]]");
        } else if (byte == MARK_TIE) {
            g_string_append(to, indent ? "&nbsp;" : " ");
        } else if (byte < MARK_STYLE) {
            g_string_append(to, !link && is_markup(at) ? "\\" : "");
            g_string_append_c(to, *at);
        } else if (keeps_bold && bold != (byte == MARK_STYLE + STYLE_BOLD) &&
                   (guchar)at[1] != MARK_TIE) {
            bold = !bold;
            g_string_append(to, "**");
        }
    }
    g_string_append(to, bold ? "**" : "");
}

/* What would begin a list, or underline a heading, means nothing later in a line. */
static void append_line(GString *to, const char *line, gboolean keeps_bold)
{
    line += strspn(line, " ");
    gsize digits = strspn(line, "0123456789");
    if (line[digits] &&
        (digits ? strchr(".)", line[digits]) != NULL : strchr("-+=#", *line) && !is_markup(line))) {
        g_string_append_printf(to, "%.*s\\", (int)digits, line);
        line += digits;
    }
    append_inline(to, line, keeps_bold);
}

static void begin(Document *doc, BlockKind kind, gboolean continues)
{
    if (doc->last != BLOCK_NONE && !(continues && doc->last == kind))
        g_string_append_c(doc->pending, '\n');
    doc->last = kind;
}

static void write_block(Document *doc, const Block *block)
{
    /* What begins the first line, and what stands between two. */
    static const char *const marks[][2] = {
        [BLOCK_TITLE] = {"# ", " "},      [BLOCK_SECTION] = {"## ", " "},
        [BLOCK_PARAGRAPH] = {"", "  \n"}, [BLOCK_ITEM] = {"- ", "  \n  "},
        [BLOCK_QUOTE] = {"> ", "  \n> "}, [BLOCK_CODE] = {"    ", "\n    "}};
    BlockKind kind = block->action ? BLOCK_PARAGRAPH : block->kind;
    g_autofree char *whole = g_strchomp(g_strdup(block->text));
    g_auto(GStrv) lines = g_strsplit(whole, "\n", -1);
    if (!*lines)
        return;
    begin(doc, kind, kind == BLOCK_ITEM);
    for (char **line = lines; *line; line++) {
        g_string_append(doc->pending, marks[kind][line != lines]);
        if (kind == BLOCK_CODE)
            terminal_append(doc->pending, *line, FALSE);
        else
            append_line(doc->pending, *line, kind > BLOCK_SECTION);
    }
    g_string_append_c(doc->pending, '\n');
}

static void write_row(const Grid *grid, char *const *cells)
{
    GString *to = grid->doc->pending;
    for (int i = 0; i < grid->count; i++) {
        if (!grid_keeps(grid, i))
            continue;
        g_string_append(to, "| ");
        append_inline(to, cells[i], TRUE);
        g_string_append(to, *cells[i] ? " " : "");
    }
    g_string_append(to, "|\n");
}

/* A row of a grid that has no titles is an item, with its first cell as its label. */
static void write_item(const Grid *grid, char *const *cells)
{
    GPtrArray *parts = arena_list(grid->arena);
    for (int i = 0; i < grid->count; i++)
        if (*cells[i] && grid_keeps(grid, i))
            g_ptr_array_add(parts, cells[i]);
    if (!parts->len)
        return;
    const char *label = g_ptr_array_remove_index(parts, 0);
    write_block(grid->doc, &(Block){BLOCK_ITEM, arena_printf(grid->arena, "%s%s%s", label,
                                                             parts->len ? ": " : "",
                                                             text_join(grid->arena, parts, 0))});
}

static void write_page(Grid *grid)
{
    if (grid->titles && grid->is_first) {
        begin(grid->doc, BLOCK_TABLE, FALSE);
        write_row(grid, grid->titles);
        for (int i = 0; i < grid->count; i++)
            if (grid_keeps(grid, i))
                g_string_append(grid->doc->pending, grid->shape[i] == 'r' ? "|--:" : "|---");
        g_string_append(grid->doc->pending, "|\n");
    }
    for (guint at = 0; at < grid->cells->len; at += (guint)grid->count)
        (grid->titles ? write_row : write_item)(grid, (char **)grid->cells->pdata + at);
}

const Renderer MARKDOWN_RENDERER = {write_block, write_page};
