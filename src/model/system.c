#include "model/system.h"

const System *system_parse(Systems systems, const char *text, GError **error)
{
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    for (Systems system = systems; *system; system++)
        g_ptr_array_add(ids, (char *)(*system)->id);
    g_ptr_array_add(ids, NULL);
    int index = 0;
    return keyword_parse((Keyword *)ids->pdata, text, &index, error) ? systems[index] : NULL;
}

gboolean system_owns(const System *system, const char *option)
{
    return g_strv_contains(system->own_options, option);
}

Verdict system_verdict(const System *system, const char *id)
{
    const Verdict *const tables[] = {system->results, system->states};
    for (gsize i = 0; i < G_N_ELEMENTS(tables); i++)
        for (const Verdict *verdict = tables[i]; verdict->id; verdict++)
            if (g_str_equal(verdict->id, id))
                return *verdict;
    return (Verdict){id};
}

const Verdict *system_band(const System *system, int score)
{
    const Verdict *band = system->results;
    while (band[1].id && score < band->least)
        band++;
    return band;
}
