/* Moves between sides, and on and off the field: turncoats, withdrawal and detachments. */
#pragma once

#include "rules/morale/turn.h"

/* Takes `one` over to `side`. A unit takes its leader, if he leads no other force here. */
gboolean play_new_side(Turn *turn, Combatant *one, Side *side, GError **error);
gboolean play_withdraw(Turn *turn, const Move *move, GError **error);
/* The part of a join that brings back those who had withdrawn. */
gboolean play_returns(Turn *turn, const Move *move, GError **error);
gboolean play_split(Turn *turn, const Move *move, GError **error);
