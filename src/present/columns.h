/* The columns that the GM chooses for a list of the roster. */
#pragma once

#include "base/arena.h"
#include "model/roster/sheet.h"
#include "render/list.h"

typedef struct {
    Column *columns;
    GPtrArray *own; /* for each column, the name of the GM's own field that it holds, or NULL */
} Choice;

/* `typed` is a list with commas, and `own_names` are those of the GM's own fields. */
Choice *columns_choose(Arena *arena, Role role, const char *typed, const GPtrArray *own_names,
                       GError **error);

/* Takes over a profile's whole row, and returns one with the chosen columns alone. */
json_t *columns_pick(const Choice *choice, json_t *row);
