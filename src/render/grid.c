#include "render/grid.h"

#include "render/renderer.h"

#include <string.h>

enum { PAGE_ROWS = 1000 };

Grid *grid_new(Document *doc, int indent, const char *shape, const char *const *titles)
{
    int count = (int)strlen(shape);
    Grid *grid = g_new(Grid, 1);
    *grid = (Grid){doc,
                   indent,
                   count,
                   g_strdup(shape),
                   NULL,
                   TRUE,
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

void grid_measure(Grid *grid, int column, const char *cell)
{
    grid->widths[column] = MAX(grid->widths[column], terminal_width(cell));
    int indent = strchr(cell, ' ') ? (int)strspn(cell, TERMINAL_TIE) : 0;
    if (grid->shape[column] == 'w')
        grid->words[column] =
            MAX(grid->words[column], indent + terminal_longest_word(cell + indent));
}

gboolean grid_keeps(const Grid *grid, int column)
{
    return grid->shape[column] != 'o' &&
           (grid->widths[column] || !grid->is_first || !grid->is_last);
}

static void render_page(Grid *grid)
{
    doc_renderer(grid->doc)->page(grid);
    grid->is_first = FALSE;
    g_ptr_array_set_size(grid->cells, 0);
    arena_release(grid->arena, 0);
    doc_drain(grid->doc);
}

void grid_add(Grid *grid, const char *const *cells)
{
    int count = grid->count;
    if (!doc_renderer(grid->doc)->page)
        return;
    if (grid->cells->len == (guint)count * PAGE_ROWS)
        render_page(grid);
    for (int i = 0; i < count; i++) {
        char *cell = terminal_clean(grid->arena, cells[i] ? cells[i] : "");
        grid_measure(grid, i, g_strdelimit(cell, "\n", ' '));
        g_ptr_array_add(grid->cells, cell);
    }
}

void grid_end(Grid *grid)
{
    grid->is_last = TRUE;
    if (grid->cells->len)
        render_page(grid);
    g_free(grid->shape);
    g_strfreev(grid->titles);
    g_free(grid->widths);
    g_free(grid->words);
    arena_free(grid->arena);
    g_ptr_array_unref(grid->cells);
    g_free(grid);
}

void facts_add(GPtrArray *facts, Arena *arena, const char *label, const char *text)
{
    if (text && *text)
        g_ptr_array_add(facts, arena_keep(arena, g_memdup2(&(Fact){label, text}, sizeof(Fact))));
}

void doc_facts(Document *doc, const GPtrArray *facts)
{
    Grid *grid = grid_new(doc, 2, "lw", NULL);
    FOR_EACH (const Fact, fact, facts) {
        const char *cells[] = {doc_paint(doc, STYLE_DIM, fact->label), fact->text};
        g_assert(grid->count == G_N_ELEMENTS(cells));
        grid_add(grid, cells);
    }
    grid_end(grid);
}
