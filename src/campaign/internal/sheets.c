#include "campaign/internal/sheets.h"

#include "campaign/internal/load.h"
#include "campaign/internal/lookup.h"
#include "rules/morale/defaults.h"
#include "rules/morale/system.h"
#include "store/sheets.h"

Sheet *roster_blank(Campaign *campaign, Role role, const char *name)
{
    if (role == ROLE_UNIT)
        return sheet_new(campaign->arena, KIND_UNIT, name, campaign->world->system);
    return sheet_new(campaign->arena, KIND_PERSON, name, henchman_system());
}

Id roster_superior(Campaign *campaign, const char *name, gboolean exact, GError **error)
{
    const Sheet *sheet =
        lookup_sheet(campaign, name, SORT_PERSON, exact ? MATCH_EXACT : MATCH_ACTIVE_FIRST, error);
    if (sheet && !exact && sheet->status != STATUS_ACTIVE)
        campaign_warn(campaign, "%s is %s, and gives no modifiers", sheet->name,
                      STATUSES[sheet->status]);
    return sheet ? sheet->id : 0;
}

void roster_give_base(Campaign *campaign, Sheet *sheet, const Form *form)
{
    const Procedures *procedures = standing_system(sheet)->procedures;
    const char *news =
        procedures->prepare ? procedures->prepare(campaign->arena, sheet, campaign->dice) : NULL;
    if (news)
        campaign_tell(campaign, "%s", news);
    const char *doubt = procedures->doubt_base && form && form->given[FIELD_BASE]
                            ? procedures->doubt_base(campaign->arena, sheet)
                            : NULL;
    if (doubt)
        campaign_warn(campaign, "%s", doubt);
}

void roster_tell_leaderless(Campaign *campaign, const Sheet *person)
{
    GPtrArray *names = arena_list(campaign->arena);
    const GPtrArray *units = sheets_led_by(campaign->store, person->id);
    FOR_EACH (const Sheet, unit, units)
        if (unit->status == STATUS_ACTIVE)
            g_ptr_array_add(names, (char *)unit->name);
    const GPtrArray *henchmen = sheets_ever_serving(campaign->store, person->id);
    FOR_EACH (const Sheet, henchman, henchmen)
        if (henchman->status == STATUS_ACTIVE &&
            load_service(campaign, henchman->id, DATE_END).liege == person->id)
            g_ptr_array_add(names, (char *)henchman->name);
    if (names->len)
        campaign_tell(campaign, "With %s %s, nobody leads %s.", person->name,
                      STATUSES[person->status], text_join(campaign->arena, names, NAMES_LISTED));
}
