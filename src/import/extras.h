/* The columns of a battle that few files have: sides by name, factions, losses, secrecy and one-off
 * groups.
 */
#pragma once

#include "import/columns.h"
#include "import/table.h"
#include "model/results/import.h"

/* Reads what the present row says of its battle. */
void extras_read_battle(Table *table, BattleBatch *batch, BatchBattle *battle);

/* Reads what it says of the batch's last part. A row's losses go to the `first` of its names alone.
 */
void extras_read_part(Table *table, const GPtrArray *values, BattleBatch *batch, gboolean first);

/* The other columns of the present row as lines of notes, such as "Loot: 800". `about` is whom they
 * concern, or NULL. */
GPtrArray *extras_kept(const Table *table, const char *about);

/* After the last row: forgets what came from columns that were dropped. */
void extras_finish(const Table *table, BattleBatch *batch);
