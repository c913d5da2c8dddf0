/* Campaigns that try the chronicle. Each is made in the current folder. */
#pragma once

#include "cli.h"

/* Markup in every place that takes text. */
void campaign_of_markup(void);
/* The longest names, negative years in Greyhawk's calendar, an undated battle, and an open one of
 * both systems whose scores run off the chart. */
void campaign_of_extremes(void);
/* The generals of history; skips the test where that file is absent. */
void campaign_of_generals(void);
