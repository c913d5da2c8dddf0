#include "campaign/names/meaning.h"

#include "campaign/names/labels.h"
#include "campaign/names/lookup.h"
#include "campaign/roster/load.h"
#include "store/battles.h"
#include "store/names.h"

const Fight *campaign_open_fight(Campaign *campaign)
{
    return load_fight(campaign);
}

Meaning campaign_meaning(Campaign *campaign, const Fight *fight, const char *text)
{
    const char *key = name_key(campaign->arena, text);
    const Listing *exact = lookup_exact(campaign, text);
    const Combatant *seated = exact && fight ? fight_find(fight, exact->id) : NULL;
    if (seated)
        return seated->force ? MEANS_FORCE : MEANS_PERSON;
    if (fight && !exact && lookup_fits(campaign, fight, text, WANT_ANYONE))
        return lookup_fits(campaign, fight, text, WANT_FORCE) ? MEANS_FORCE : MEANS_PERSON;
    gboolean known =
        *key && (exact || names_beginning(campaign->store, key, SORT_ANY, FALSE, 1)->len ||
                 battles_matching(campaign->store, key, FALSE, 1)->len ||
                 label_find(campaign, ENTRY_PLACE, text, NULL) ||
                 label_find(campaign, ENTRY_FACTION, text, NULL));
    return known ? MEANS_RECORD : MEANS_NOTHING;
}
