#include "render/grid.h"

#include <string.h>

/* A long list is laid out a page at a time, so that its memory stays the same. */
enum { GUTTER = 2, NARROWEST = 12, FOLD_INDENT = 4, PAGE_ROWS = 1000 };

struct Grid {
    Document *doc;
    int indent, count;
    char *shape;
    GStrv titles;    /* or NULL */
    gboolean titled; /* they have been printed */
    int *widths;     /* of the widest cell so far */
    int *words;      /* of the longest word so far */
    Arena *arena;    /* holds the page */
    GPtrArray *cells;
};

Grid *grid_new(Document *doc, int indent, const char *shape, const char *const *titles)
{
    int count = (int)strlen(shape);
    Grid *grid = g_new(Grid, 1);
    *grid = (Grid){doc,
                   indent,
                   count,
                   g_strdup(shape),
                   NULL,
                   FALSE,
                   g_new0(int, count),
                   g_new0(int, count),
                   arena_new(),
                   g_ptr_array_new()};
    grid->titles = titles ? g_new0(char *, count + 1) : NULL;
    for (int i = 0; titles && i < count; i++)
        grid->titles[i] = g_strdup(terminal_clean(grid->arena, titles[i]));
    return grid;
}

/* Narrows the widest of the first `count` columns that wrap, but breaks no word. Returns whether
 * they then fit. */
static gboolean squeeze(const Grid *grid, int *widths, int count)
{
    int excess = grid->indent - GUTTER - grid->doc->width;
    for (int i = 0; i < count; i++) {
        widths[i] = MIN(widths[i], grid->shape[i] == 'w' ? grid->doc->width : G_MAXINT);
        excess += widths[i] ? widths[i] + GUTTER : 0;
    }
    for (; excess > 0; excess--) {
        int widest = UNKNOWN;
        for (int i = 0; i < count; i++)
            if (grid->shape[i] == 'w' && widths[i] > MAX(grid->words[i], NARROWEST) &&
                (widest == UNKNOWN || widths[i] > widths[widest]))
                widest = i;
        if (widest == UNKNOWN)
            return FALSE;
        widths[widest]--;
    }
    return TRUE;
}

/* Gives each column its width, and returns how many stay on a row's first line. Ornaments go first,
 * and then the last columns are folded under the others. */
static int fit(const Grid *grid, int *widths)
{
    gboolean plain = FALSE;
    for (int count = grid->count; count > 0; count -= plain, plain = TRUE) {
        for (int i = 0; i < grid->count; i++)
            widths[i] = i >= count || (plain && grid->shape[i] == 'o') ? 0 : grid->widths[i];
        if (squeeze(grid, widths, count) || (!grid->doc->terminal && strchr(grid->shape, 'x')))
            return count;
    }
    widths[0] = MIN(grid->widths[0], grid->doc->width - grid->indent);
    return 1;
}

/* Prints as much of each cell as fits on a line, and leaves the rest in `lines`. */
static void print_line(const Grid *grid, const int *widths, GPtrArray **lines, guint line)
{
    GString *text = grid->doc->pending;
    int spaces = grid->indent;
    for (int i = 0; i < grid->count; i++) {
        const char *cell = line < lines[i]->len ? lines[i]->pdata[line] : "";
        int padding = widths[i] - terminal_width(cell);
        gboolean right = grid->shape[i] == 'r';
        if (*cell) {
            for (spaces += right ? padding : 0; spaces > 0; spaces--)
                g_string_append_c(text, ' ');
            terminal_append(text, cell, grid->doc->color);
            spaces = (right ? 0 : padding) + GUTTER;
        } else if (widths[i]) {
            spaces += widths[i] + GUTTER;
        }
    }
    g_string_append_c(text, '\n');
}

/* The later lines of a cell that is indented with ties keep its indent. */
static GPtrArray *wrap_cell(const Grid *grid, const char *cell, int width)
{
    int indent = MIN((int)strspn(cell, TERMINAL_TIE), width / 2);
    GPtrArray *lines = terminal_wrap(grid->arena, cell, width, width - indent);
    for (guint i = 1; indent && i < lines->len; i++)
        lines->pdata[i] = arena_printf(grid->arena, "%*s%s", indent, "", (char *)lines->pdata[i]);
    return lines;
}

static void print_row(const Grid *grid, const int *widths, char *const *cells, Style style)
{
    g_autofree GPtrArray **lines = g_new(GPtrArray *, grid->count);
    guint height = 0;
    for (int i = 0; i < grid->count; i++) {
        lines[i] = wrap_cell(grid, widths[i] ? paint(grid->arena, style, cells[i]) : "", widths[i]);
        height = MAX(height, lines[i]->len);
    }
    for (guint line = 0; line < height; line++)
        print_line(grid, widths, lines, line);
}

/* The cells from `first` on, each after its title, on lines of their own. */
static void print_folded(const Grid *grid, char *const *cells, int first)
{
    GPtrArray *parts = arena_list(grid->arena);
    for (int i = first; i < grid->count; i++) {
        const char *title = grid->titles ? grid->titles[i] : "";
        if (*cells[i] && grid->shape[i] != 'o')
            g_ptr_array_add(parts,
                            *title ? arena_printf(grid->arena, "%s %s",
                                                  paint(grid->arena, STYLE_DIM,
                                                        arena_printf(grid->arena, "%s:", title)),
                                                  cells[i])
                                   : cells[i]);
    }
    int indent = grid->indent + FOLD_INDENT;
    int room = grid->doc->width - indent;
    const GPtrArray *lines =
        parts->len ? terminal_wrap(grid->arena, text_join(grid->arena, parts, 0), room, room)
                   : parts;
    FOR_EACH (const char, line, lines) {
        g_string_append_printf(grid->doc->pending, "%*s", indent, "");
        terminal_append(grid->doc->pending, line, grid->doc->color);
        g_string_append_c(grid->doc->pending, '\n');
    }
}

static void measure(Grid *grid, int column, const char *cell)
{
    grid->widths[column] = MAX(grid->widths[column], terminal_width(cell));
    int indent = strchr(cell, ' ') ? (int)strspn(cell, TERMINAL_TIE) : 0;
    if (grid->shape[column] == 'w')
        grid->words[column] =
            MAX(grid->words[column], indent + terminal_longest_word(cell + indent));
}

static void print_rows(Grid *grid, gboolean is_all)
{
    for (int i = 0; grid->titles && i < grid->count; i++)
        if (grid->widths[i] || !is_all)
            measure(grid, i, grid->titles[i]);
    g_autofree int *widths = g_new0(int, grid->count);
    int kept = fit(grid, widths);
    gboolean any_title = FALSE;
    for (int i = 0; grid->titles && i < kept; i++)
        any_title |= *grid->titles[i] != '\0';
    if (any_title && !grid->titled)
        print_row(grid, widths, grid->titles, STYLE_DIM);

    for (guint at = 0; at < grid->cells->len; at += (guint)grid->count) {
        print_row(grid, widths, (char **)grid->cells->pdata + at, STYLE_PLAIN);
        print_folded(grid, (char **)grid->cells->pdata + at, kept);
    }
}

/* A grid with no titles is a list, with each row's first cell as its label. */
static void mark_up_item(const Grid *grid, const GPtrArray *cells)
{
    GPtrArray *rest = arena_list(grid->arena);
    const char *label = NULL;
    FOR_EACH (char, cell, cells)
        if (*cell && label)
            g_ptr_array_add(rest, cell);
        else if (*cell)
            label = cell;
    if (label)
        markdown_block(&grid->doc->markdown, BLOCK_ITEM,
                       arena_printf(grid->arena, "%s%s%s", label, rest->len ? ": " : "",
                                    text_join(grid->arena, rest, 0)));
}

/* Those of a row's cells that Markdown has a column for. */
static GPtrArray *marked_up_cells(const Grid *grid, char *const *cells, gboolean is_all,
                                  GString *shape)
{
    GPtrArray *kept = arena_list(grid->arena);
    g_string_truncate(shape, 0);
    for (int i = 0; i < grid->count; i++) {
        if (grid->shape[i] == 'o' || (is_all && !grid->widths[i]))
            continue;
        g_ptr_array_add(kept, cells[i]);
        g_string_append_c(shape, grid->shape[i]);
    }
    return kept;
}

static void mark_up_rows(const Grid *grid, gboolean is_all)
{
    g_autoptr(GString) shape = g_string_new(NULL);
    if (grid->titles && !grid->titled) {
        const GPtrArray *titles = marked_up_cells(grid, grid->titles, is_all, shape);
        markdown_row(&grid->doc->markdown, titles, shape->str);
    }
    for (guint at = 0; at < grid->cells->len; at += (guint)grid->count) {
        const GPtrArray *cells =
            marked_up_cells(grid, (char **)grid->cells->pdata + at, is_all, shape);
        if (grid->titles)
            markdown_row(&grid->doc->markdown, cells, NULL);
        else
            mark_up_item(grid, cells);
    }
}

static void print_page(Grid *grid, gboolean is_all)
{
    if (grid->doc->format == FORMAT_MARKDOWN)
        mark_up_rows(grid, is_all && !grid->titled);
    else
        print_rows(grid, is_all);
    grid->titled = TRUE;
    g_ptr_array_set_size(grid->cells, 0);
    arena_release(grid->arena, 0);
    doc_drain(grid->doc);
}

void grid_add(Grid *grid, const char *const *cells)
{
    if (!doc_is_prose(grid->doc))
        return;
    for (int i = 0; i < grid->count; i++) {
        char *cell = terminal_clean(grid->arena, cells[i] ? cells[i] : "");
        measure(grid, i, g_strdelimit(cell, "\n", ' '));
        g_ptr_array_add(grid->cells, cell);
    }
    if (grid->cells->len == (guint)grid->count * PAGE_ROWS)
        print_page(grid, FALSE);
}

void grid_end(Grid *grid)
{
    if (grid->cells->len)
        print_page(grid, TRUE);
    g_free(grid->shape);
    g_strfreev(grid->titles);
    g_free(grid->widths);
    g_free(grid->words);
    arena_free(grid->arena);
    g_ptr_array_unref(grid->cells);
    g_free(grid);
}
