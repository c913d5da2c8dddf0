#include "campaign/settings.h"

#include "campaign/battles/fortune_changes.h"
#include "campaign/names/labels.h"
#include "campaign/wages/terms.h"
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

static const char *faction_named(Campaign *campaign, const char *text, GError **error)
{
    if (*text == '=')
        return label_take(campaign, ENTRY_FACTION, text, FALSE, error);
    g_autoptr(GError) fault = NULL;
    const char *faction = label_find(campaign, ENTRY_FACTION, text, &fault);
    if (faction || fault->code != FAULT_NO_MATCH)
        return faction ? faction : REFUSE_NULL(error, "%s", fault->message);
    return REFUSE_NULL(error, "%s%s If it is a new faction that nobody belongs to yet, write %s",
                       fault->message, g_str_has_suffix(fault->message, "?") ? "" : ".",
                       campaign_quote(campaign, arena_printf(campaign->arena, "=%s", text)));
}

static const char *players_named(Campaign *campaign, const char *text, GError **error)
{
    const char *whole = name_parse(campaign->arena, text, error);
    if (!whole || text_is_blank(whole))
        return whole ? SETTING_NONE : NULL;
    const char *one = strchr(whole, ',') ? label_find(campaign, ENTRY_FACTION, whole, NULL) : NULL;
    if (one)
        return one;
    GPtrArray *factions = text_split(campaign->arena, whole, ",");
    FOR_EACH (const char, typed, factions) {
        factions->pdata[typed_at] = (char *)faction_named(campaign, typed, error);
        if (!factions->pdata[typed_at])
            return NULL;
    }
    return factions->len
               ? text_join(campaign->arena, factions, 0)
               : REFUSE_NULL(error,
                             "name the players' faction, or several with commas between them");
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
        if (!wage_terms_follow(campaign, earner, &(WageChange){0}, error))
            return FALSE;
    if (earners->len)
        campaign_tell(campaign, "Each wage keeps its sum and its next payday, and the new period "
                                "counts from there.");
    return TRUE;
}
