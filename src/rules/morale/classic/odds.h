/* The odds under the classic system. */
#pragma once

#include "rules/morale/system.h"

void classic_odds(const Question *question, Odds *odds);
