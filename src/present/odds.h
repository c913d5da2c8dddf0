/* The odds, as bars. */
#pragma once

#include "model/morale/morale.h"
#include "render/out.h"

void view_odds(Out *out, const Odds *odds);
