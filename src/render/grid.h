/* A table of text. One with no titles is a list of facts, each labelled by its first cell. */
#pragma once

#include "render/document.h"

typedef struct Grid Grid;

/* `shape` has a letter for each column: l is flush left, r flush right, and w is flush left and
 * wraps if the grid is too wide. o is an ornament, which is dropped if that is not enough; after
 * that the last columns are folded under the first. x is flush left, and keeps the grid whole
 * except at a terminal. `titles` is NULL for no heading. */
Grid *grid_new(Document *doc, int indent, const char *shape, const char *const *titles);
/* Copies one cell for each column; NULL is empty. */
void grid_add(Grid *grid, const char *const *cells);
#define GRID_ROW(grid, ...) grid_add(grid, (const char *const[]){__VA_ARGS__})
/* Prints the rows, and frees the grid. A column that is empty throughout is left out. */
void grid_end(Grid *grid);

/* A line of a sheet, such as "wage" and what it is. */
typedef struct {
    const char *label, *text;
} Fact;

/* Appends one to a list of Fact, unless its text is NULL or empty. */
void facts_add(GPtrArray *facts, Arena *arena, const char *label, const char *text);
void doc_facts(Document *doc, const GPtrArray *facts);
