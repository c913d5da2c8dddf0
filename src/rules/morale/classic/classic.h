/* The classic system: a check passes on a die at or under the morale number. */
#pragma once

#include "model/morale/system.h"

extern const System CLASSIC_SYSTEM;
