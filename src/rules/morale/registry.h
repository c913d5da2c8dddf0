/* The morale systems that muster has. */
#pragma once

#include "model/morale/shelf.h"
#include "model/morale/system.h"

extern const Registry REGISTRY;
#define SYSTEMS (&REGISTRY)

/* What may be typed as the condition that a follower goes into a check with. */
extern Keyword CONDITIONS[];

/* The system under which alone that field or flag counts; NULL if it is no such one. */
const System *system_owning(const char *option);

/* Whether a field or flag counts under `system`. One that no system lists counts under them all. */
gboolean system_heeds(const System *system, const char *option);
