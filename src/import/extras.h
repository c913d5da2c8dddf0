/* The columns of a battle that few files have: sides by name, losses, secrecy and one-off groups.
 */
#pragma once

#include "import/columns.h"
#include "import/table.h"
#include "model/import.h"

/* Places in a layout, after those of any other field of a battle. */
enum { CELL_SECRET = 16, CELL_GROUPS, CELL_SIDE_NAME, CELL_LOSSES /* one for each Fall */ };

#define SECRET_COLUMN [CELL_SECRET] = {"secret", .need = NEED_IF_VALID}
#define PARTICIPANT_COLUMNS                                                                        \
    [CELL_GROUPS] = {"groups", .need = NEED_IF_VALID},                                             \
    [CELL_SIDE_NAME] = {"side-name", .need = NEED_IF_VALID},                                       \
    [CELL_LOSSES + FALL_DEAD] = {"dead", .need = NEED_IF_VALID},                                   \
    [CELL_LOSSES + FALL_WOUNDED] = {"wounded", .need = NEED_IF_VALID},                             \
    [CELL_LOSSES + FALL_CAPTURED] = {"captured", .need = NEED_IF_VALID}

/* Reads what the present row says of its battle. */
void extras_read_battle(Table *table, BattleBatch *batch, BatchBattle *battle);

/* Reads what it says of the batch's last part. A row's losses go to the `first` of its names alone.
 */
void extras_read_part(Table *table, BattleBatch *batch, gboolean first);

/* After the last row: forgets what came from columns that were dropped. */
void extras_finish(const Table *table, BattleBatch *batch);
