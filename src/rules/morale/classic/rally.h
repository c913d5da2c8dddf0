/* A classic rally: the leader rolls first, and success makes a check due. */
#pragma once

#include "rules/morale/system.h"

/* What the leader must roll at or under: his skill, else his CHA; UNKNOWN if he has neither. */
int classic_rally_target(const Sheet *leader);
gboolean classic_may_rally(const Combatant *force, const Move *move, GError **error);
gboolean classic_rally(Turn *turn, Combatant *force, const Move *move, GError **error);
