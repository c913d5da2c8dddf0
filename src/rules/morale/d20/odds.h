/* The odds under the d20 system. */
#pragma once

#include "rules/morale/system.h"

void d20_odds(const Question *question, Odds *odds);
