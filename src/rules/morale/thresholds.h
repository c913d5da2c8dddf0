/* Casualties as quarters of a force. */
#pragma once

#include "model/morale/morale.h"

/* How many of the three thresholds `casualties` out of `size` is at or past. */
int thresholds_reached(int casualties, int size);
/* The fewest casualties out of `size` that reach the `quarters`th threshold. */
int threshold_casualties(int quarters, int size);
/* The further losses, at least one, that would leave them at or past it. UNKNOWN if there is no
 * such threshold, or nobody would be left standing to check. */
int losses_to_threshold(int quarters, const Situation *situation);
