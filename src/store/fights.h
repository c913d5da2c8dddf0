/* The open battle, and the story of each battle fought at the table. */
#pragma once

#include "model/battle/fight.h"
#include "store/store.h"

/* The open battle's number, or 0. */
Id fights_open_battle(Store *store);
/* The open battle, or NULL. Each combatant has its sheets, and nothing yet that is read live:
 * no fortune, service, wages or leader. */
Fight *fights_load(Store *store);
/* Saves the state and each force's sheet. The battle, and any chief's sheet, are saved already. */
void fights_save(Store *store, const Fight *fight);
/* Takes someone out with their story and their checks, but for those in a ledger. Later seats move
 * up, so `fight` is then out of date. */
void fights_erase(Store *store, const Fight *fight, const Combatant *combatant);
/* Forgets the state, leaving the battle and its story. */
void fights_close(Store *store);

/* Notes the strength of a unit as it takes the field. */
void fights_add_sighting(Store *store, Id battle, Id unit);
