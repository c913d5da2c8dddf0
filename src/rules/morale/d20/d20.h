/* The d20 system: a die and the modifiers make a score, which gives a condition. */
#pragma once

#include "model/morale/system.h"

extern const System D20_SYSTEM;
