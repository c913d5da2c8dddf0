#include "render/markdown.h"

#include "render/terminal.h"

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

static void begin(Markdown *to, Block block, gboolean continues)
{
    if (to->last != BLOCK_NONE && !(continues && to->last == block))
        g_string_append_c(to->text, '\n');
    to->last = block;
}

void markdown_block(Markdown *to, Block block, const char *text)
{
    /* What begins the first line, and what stands between two. */
    static const char *const marks[][2] = {
        [BLOCK_TITLE] = {"# ", " "},      [BLOCK_SECTION] = {"## ", " "},
        [BLOCK_PARAGRAPH] = {"", "  \n"}, [BLOCK_ITEM] = {"- ", "  \n  "},
        [BLOCK_QUOTE] = {"> ", "  \n> "}, [BLOCK_CODE] = {"    ", "\n    "}};
    g_autofree char *whole = g_strchomp(g_strdup(text));
    g_auto(GStrv) lines = g_strsplit(whole, "\n", -1);
    if (!*lines)
        return;
    begin(to, block, block == BLOCK_ITEM);
    for (char **line = lines; *line; line++) {
        g_string_append(to->text, marks[block][line != lines]);
        if (block == BLOCK_CODE)
            terminal_append(to->text, *line, FALSE);
        else
            append_line(to->text, *line, block > BLOCK_SECTION);
    }
    g_string_append_c(to->text, '\n');
}

void markdown_row(Markdown *to, const GPtrArray *cells, const char *shape)
{
    begin(to, BLOCK_ROW, !shape);
    FOR_EACH (const char, cell, cells) {
        g_string_append(to->text, "| ");
        append_inline(to->text, cell, TRUE);
        g_string_append(to->text, *cell ? " " : "");
    }
    g_string_append(to->text, "|\n");
    for (const char *column = shape; column && *column; column++)
        g_string_append_printf(to->text, "|%s%s", *column == 'r' ? "--:" : "---",
                               column[1] ? "" : "|\n");
}
