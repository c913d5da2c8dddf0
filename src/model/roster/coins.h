/* Sums that are written in coins, such as "3 gp 5 sp". */
#pragma once

#include "base/number.h"

/* Refuses rates that are not a list such as "gp=1, sp=0.1". */
gboolean coins_check(const char *rates, GError **error);
/* Reads a plain sum, or one in the coins of `rates`, from 0 to `most`. */
gboolean coins_parse(const char *rates, const char *text, Money most, Money *sum, GError **error);
