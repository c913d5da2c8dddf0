#include "rules/morale/registry.h"

#include "rules/morale/classic/classic.h"
#include "rules/morale/d20/d20.h"

const System *const SYSTEMS[] = {&D20_SYSTEM, &CLASSIC_SYSTEM, NULL};
Keyword SYSTEM_IDS[] = {"d20", "classic", NULL};
Keyword CONDITIONS[] = {"inspired", "eager",      "firm",     "steady",
                        "shaken",   "frightened", "panicked", NULL};

const System *system_owning(Systems systems, const char *option)
{
    while (*systems && !system_owns(*systems, option))
        systems++;
    return *systems;
}
