/* The move that changes a force for the rest of the battle. */
#pragma once

#include "rules/morale/system.h"

gboolean play_set(Turn *turn, const Move *move, GError **error);
/* The part of it, and of a rally, that gives the force another leader. */
gboolean play_new_leader(Turn *turn, const Move *move, GError **error);
