#include "rules/morale/registry.h"

#include "rules/morale/book/book.h"
#include "rules/morale/classic/classic.h"
#include "rules/morale/d20/d20.h"

static const System *const BUILT_IN[] = {&D20_SYSTEM, &CLASSIC_SYSTEM, NULL};
const Registry REGISTRY = {BUILT_IN, book_system};
Keyword CONDITIONS[] = {"inspired", "eager",      "firm",     "steady",
                        "shaken",   "frightened", "panicked", NULL};

const System *system_owning(const char *option)
{
    const System *const *system = BUILT_IN;
    while (*system && !system_owns(*system, option))
        system++;
    return g_strv_contains(BOOK_OPTIONS, option) ? NULL : *system;
}

static gboolean lists(const System *system, const char *option)
{
    return system_owns(system, option) ||
           (system->quiet_options && g_strv_contains(system->quiet_options, option));
}

gboolean system_heeds(const System *system, const char *option)
{
    gboolean listed = g_strv_contains(BOOK_OPTIONS, option);
    for (const System *const *other = BUILT_IN; *other; other++)
        listed |= lists(*other, option);
    return !listed || lists(system, option);
}
