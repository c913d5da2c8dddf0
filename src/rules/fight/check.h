/* Rolling the checks of a battle: those that fall due, those that the GM calls, and rallies. */
#pragma once

#include "rules/morale/system.h"

/* Rolls what is due for the force, follow-ups included, unless it is to be held. */
gboolean settle_checks(Turn *turn, Combatant *force, GError **error);

gboolean play_check(Turn *turn, const Move *move, GError **error);
gboolean play_rally(Turn *turn, const Move *move, GError **error);
