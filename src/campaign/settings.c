#include "campaign/settings.h"

#include "campaign/battles/fortune_changes.h"
#include "campaign/internal/labels.h"
#include "campaign/internal/wage_terms.h"
#include "rules/morale/defaults.h"
#include "store/sheets.h"
#include "store/world.h"

void campaign_found(Campaign *campaign, const char *name, const System *system,
                    const Calendar *calendar)
{
    campaign->world->name = name;
    campaign->world->system = system ? system : default_system();
    world_keep(campaign->world, campaign->world->system);
    campaign->world->calendar = *calendar;
    world_save(campaign->store, campaign->world);
}

gboolean campaign_set_calendar(Campaign *campaign, const Calendar *calendar, GError **error)
{
    World *world = campaign->world;
    const char *what = NULL;
    Date latest = world_latest_record(campaign->store, &what);
    if (latest != UNDATED)
        return REFUSE(
            error,
            "the calendar can change only before anything has a date, and %s is dated %s; to start "
            "a new campaign with another calendar, use `muster init --calendar`",
            what, campaign_day(campaign, latest));
    if (world->today != UNDATED)
        return REFUSE(error,
                      "the calendar can change only before anything has a date, and today is %s; "
                      "to start a new campaign with another calendar, use `muster init --calendar`",
                      campaign_day(campaign, world->today));
    world->calendar = *calendar;
    world_save(campaign->store, world);
    return TRUE;
}

static const char *players_named(Campaign *campaign, const char *text, GError **error)
{
    const char *name = name_parse(campaign->arena, text, error);
    if (!name)
        return NULL;
    return text_is_blank(name) ? SETTING_NONE
                               : label_take(campaign, ENTRY_FACTION, name, FALSE, error);
}

gboolean campaign_set_rule(Campaign *campaign, const Setting *setting, const char *text,
                           GError **error)
{
    const GPtrArray *noted = setting == &SETTINGS[SET_LUCKY_WINS] || setting == &SETTINGS[SET_DRAWS]
                                 ? fortune_note_everyone(campaign)
                                 : arena_list(campaign->arena);
    Settings *settings = &campaign->world->settings;
    if (setting == &SETTINGS[SET_PLAYERS])
        text = players_named(campaign, text, error);
    if (!text || !settings_put(settings, setting, text, error))
        return FALSE;
    world_name_eras(campaign->world);
    const Calendar *calendar = &campaign->world->calendar;
    if (calendar->era && label_same(campaign, calendar->era, calendar->era_before))
        return REFUSE(error, "era and era-before must be two different words");
    world_save_setting(campaign->store, settings, setting);
    fortune_tell_changes(campaign, noted);
    if (setting != &SETTINGS[SET_WAGE_PERIOD])
        return TRUE;
    const GPtrArray *earners = sheets_with_wages(campaign->store);
    FOR_EACH (const Sheet, earner, earners)
        if (!wage_terms_follow(campaign, earner, UNDATED, error))
            return FALSE;
    if (earners->len)
        campaign_tell(campaign, "Each wage keeps its sum and its next payday, and the new period "
                                "counts from there.");
    return TRUE;
}
