/* The odds, as bars. */
#pragma once

#include "model/morale.h"
#include "view/output/out.h"

void view_odds(Out *out, const Odds *odds);
