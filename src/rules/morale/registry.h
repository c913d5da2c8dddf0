/* The morale systems that muster has. */
#pragma once

#include "model/system.h"

extern const System *const SYSTEMS[];
/* What may be typed as a system, and as the condition that a follower goes into a check with. */
extern Keyword SYSTEM_IDS[], CONDITIONS[];

/* The system under which alone that field or flag counts; NULL if it is no such one. */
const System *system_owning(Systems systems, const char *option);
