/* Who took part in a batch's battles. */
#pragma once

#include "model/results/import.h"

typedef struct {
    BattleBatch *batch;
    Arena *arena;
    GHashTable *known; /* a name, as typed or as its key, to its int index in the batch's names */
} Parts;

Parts parts_start(BattleBatch *batch);
void parts_clear(Parts *parts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Parts, parts_clear)

/* Sets `index` to that of the name in `text`, which is added if new, or to UNKNOWN for nobody. */
gboolean parts_name(Parts *parts, const char *text, int *index, GError **error);
/* Adds a part to `battle`. Its result may still be a D. */
void parts_add(Parts *parts, BatchBattle *battle, BatchPart part);
/* After the last row: puts each battle's parts in the file's order, with `d` for a D and each
 * person once. A D that is UNKNOWN, or a second part that differs from the first, is a bad row. */
void parts_finish(Parts *parts, int d, ImportReport *report);
