/* The open battle as a state machine: a move and dice in, a new state and what happened out. */
#pragma once

#include "rules/morale/turn.h"

/* Plays `move` on `fight`, and rolls the checks that it makes due, in `field` order. An illegal
 * move returns NULL with the rule that forbids it, and `fight` must then be thrown away. */
Played *fight_play(const Table *table, Fight *fight, const Move *move, GError **error);
