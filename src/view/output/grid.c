#include "view/output/grid.h"

#include <string.h>

/* A long list is laid out a page at a time, so that its memory stays the same. */
enum { GUTTER = 2, NARROWEST = 10, PAGE_ROWS = 1000 };

struct Grid {
    Out *out;
    int indent, count;
    char *shape;
    GStrv titles; /* NULL once they are printed */
    int *widths;  /* of the widest cell so far */
    Arena *arena; /* holds the page */
    GPtrArray *cells;
};

Grid *grid_new(Out *out, int indent, const char *shape, const char *const *titles)
{
    int count = (int)strlen(shape);
    Grid *grid = g_new(Grid, 1);
    *grid = (Grid){out,         indent,           count, g_strdup(shape), NULL, g_new0(int, count),
                   arena_new(), g_ptr_array_new()};
    grid->titles = titles ? g_new0(char *, count + 1) : NULL;
    for (int i = 0; titles && i < count; i++)
        grid->titles[i] = g_strdup(terminal_clean(grid->arena, titles[i]));
    return grid;
}

/* Narrows the widest of the columns that wrap, until the row fits or none can give way. */
static void fit(const Grid *grid, int *widths)
{
    int excess = grid->indent - GUTTER - grid->out->width;
    for (int i = 0; i < grid->count; i++) {
        if (grid->shape[i] == 'w')
            widths[i] = MIN(widths[i], grid->out->width);
        excess += widths[i] ? widths[i] + GUTTER : 0;
    }
    for (; excess > 0; excess--) {
        int widest = UNKNOWN;
        for (int i = 0; i < grid->count; i++)
            if (grid->shape[i] == 'w' && widths[i] > NARROWEST &&
                (widest == UNKNOWN || widths[i] > widths[widest]))
                widest = i;
        if (widest == UNKNOWN)
            return;
        widths[widest]--;
    }
}

/* Prints as much of each cell as fits on a line, and leaves the rest in `lines`. */
static void print_line(const Grid *grid, const int *widths, GPtrArray **lines, guint line)
{
    GString *text = grid->out->pending;
    int spaces = grid->indent;
    for (int i = 0; i < grid->count; i++) {
        const char *cell = line < lines[i]->len ? lines[i]->pdata[line] : "";
        int padding = widths[i] - terminal_width(cell);
        gboolean right = grid->shape[i] == 'r';
        if (*cell) {
            for (spaces += right ? padding : 0; spaces > 0; spaces--)
                g_string_append_c(text, ' ');
            terminal_append(text, cell, grid->out->color);
            spaces = (right ? 0 : padding) + GUTTER;
        } else if (widths[i]) {
            spaces += widths[i] + GUTTER;
        }
    }
    g_string_append_c(text, '\n');
}

static void print_row(const Grid *grid, const int *widths, char *const *cells, Style style)
{
    g_autofree GPtrArray **lines = g_new(GPtrArray *, grid->count);
    guint height = 0;
    for (int i = 0; i < grid->count; i++) {
        lines[i] = terminal_wrap(grid->arena, widths[i] ? paint(grid->arena, style, cells[i]) : "",
                                 widths[i], widths[i]);
        height = MAX(height, lines[i]->len);
    }
    for (guint line = 0; line < height; line++)
        print_line(grid, widths, lines, line);
}

static void print_page(Grid *grid, gboolean is_all)
{
    for (int i = 0; grid->titles && i < grid->count; i++)
        if (grid->widths[i] || !is_all)
            grid->widths[i] = MAX(grid->widths[i], terminal_width(grid->titles[i]));
    g_autofree int *widths = g_memdup2(grid->widths, sizeof(int) * (gsize)grid->count);
    fit(grid, widths);
    if (grid->titles)
        print_row(grid, widths, grid->titles, STYLE_DIM);
    g_clear_pointer(&grid->titles, g_strfreev);
    for (guint at = 0; at < grid->cells->len; at += (guint)grid->count)
        print_row(grid, widths, (char **)grid->cells->pdata + at, STYLE_PLAIN);
    g_ptr_array_set_size(grid->cells, 0);
    arena_release(grid->arena, 0);
    out_drain(grid->out);
}

void grid_add(Grid *grid, const char *const *cells)
{
    if (grid->out->format != FORMAT_TEXT)
        return;
    for (int i = 0; i < grid->count; i++) {
        char *cell = terminal_clean(grid->arena, cells[i] ? cells[i] : "");
        grid->widths[i] = MAX(grid->widths[i], terminal_width(g_strdelimit(cell, "\n", ' ')));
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
    arena_free(grid->arena);
    g_ptr_array_unref(grid->cells);
    g_free(grid);
}
