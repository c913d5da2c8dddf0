#include "rules/morale/thresholds.h"

int thresholds_reached(int casualties, int size)
{
    return size > 0 ? MIN((int)((gint64)casualties * QUARTERS / size), THRESHOLDS) : 0;
}

int threshold_casualties(int quarters, int size)
{
    return (int)(((gint64)size * quarters + QUARTERS - 1) / QUARTERS);
}

int losses_to_threshold(int quarters, const Situation *situation)
{
    int losses = MAX(threshold_casualties(quarters, situation->size) - situation->casualties, 1);
    return quarters <= THRESHOLDS && situation->casualties + losses < situation->size ? losses
                                                                                      : UNKNOWN;
}
