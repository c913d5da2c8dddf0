/* Playing a move of the open battle, and saving what came of it. */
#pragma once

#include "campaign/internal/context.h"

/* Plays a move whose people are found already. */
Played *play_and_save(Campaign *campaign, Fight *fight, const Move *move, GError **error);
