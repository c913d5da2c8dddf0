/* What holds for the whole of a campaign. */
#pragma once

#include "model/calendar.h"
#include "model/settings.h"

typedef struct {
    const char *name; /* or NULL */
    System rules;     /* for units and one-off groups that choose none */
    Calendar calendar;
    Date today; /* a full day, or UNDATED */
    Settings settings;
} World;
