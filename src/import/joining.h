/* Several tables of one file as one, though their columns differ in order and in name. */
#pragma once

#include "import/header.h"

typedef struct Joining Joining;

/* `model` is a table that has the columns of `search`. It too is added only when it is offered. */
Joining *joining_new(Arena *arena, const Cells *model, const Search *search);
/* Adds a table that has the model's header, or at least two of the columns that are read from it.
 */
gboolean joining_offer(Joining *joining, const Cells *table);
const Cells *joining_finish(Joining *joining, GError **error);
