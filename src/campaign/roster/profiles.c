#include "campaign/roster/profiles.h"

#include "campaign/internal/load.h"
#include "campaign/internal/lookup.h"
#include "campaign/internal/profile.h"
#include "store/history.h"
#include "store/names.h"
#include "store/sheets.h"

Keyword PROFILE_ORDERS[] = {"name", "chance", "liege", "level", NULL};

static void add_followers(Campaign *campaign, Profile *profile)
{
    Id id = profile->sheet->id;
    GHashTable *leaders = arena_table(campaign->arena, NULL, NULL);
    profile->units = arena_list(campaign->arena);
    profile->retinue = arena_list(campaign->arena);
    const GPtrArray *units = sheets_led_by(campaign->store, id);
    FOR_EACH (Sheet, unit, units)
        if (unit->status == STATUS_ACTIVE)
            g_ptr_array_add(profile->units,
                            profile_load_among(campaign, unit, ROLE_UNIT, profile->on, leaders));
    const GPtrArray *henchmen = sheets_ever_serving(campaign->store, id);
    FOR_EACH (Sheet, henchman, henchmen)
        if (load_service(campaign, henchman->id, profile->on).liege == id)
            g_ptr_array_add(profile->retinue, profile_load_among(campaign, henchman, ROLE_HENCHMAN,
                                                                 profile->on, leaders));
}

Profile *campaign_show(Campaign *campaign, Role role, const char *name, Date on, GError **error)
{
    Sheet *sheet = lookup_sheet(campaign, name, role_sorts(role), MATCH_ANY, error);
    if (!sheet)
        return NULL;
    Profile *profile = profile_load(campaign, sheet, role, on);
    if (role == ROLE_HENCHMAN && !profile->follower->service.hired)
        return REFUSE_NULL(
            error, "%s was not hired until %s", sheet->name,
            campaign_day(campaign, load_service(campaign, sheet->id, DATE_END).hired_on));
    if (sheet->kind == KIND_PERSON)
        add_followers(campaign, profile);
    if (role == ROLE_HENCHMAN)
        profile->story = profile_story(campaign, sheet, on);
    else
        profile->recent = history_outcomes(campaign->store, sheet->id, on, TRUE, TRUE, FORM_LENGTH);
    return profile;
}

/* The likeliest to fail, and the highest level, come first. */
static int in_order(const void *a, const void *b, void *order)
{
    const Profile *first = *(Profile *const *)a;
    const Profile *second = *(Profile *const *)b;
    switch (*(const ProfileOrder *)order) {
    case BY_CHANCE:
        return first->morale->total - second->morale->total;
    case BY_LIEGE:
        return g_strcmp0(first->follower->liege, second->follower->liege);
    default:
        return second->follower->level - first->follower->level;
    }
}

/* A henchman is among the leaders only if he leads a unit. */
static gboolean belongs(Campaign *campaign, const ProfileQuery *query, const Listing *listing)
{
    if (!listing->active && !query->inactive)
        return FALSE;
    return query->role != ROLE_LEADER || listing->sort != SORT_HENCHMAN ||
           sheets_led_by(campaign->store, listing->id)->len > 0;
}

gboolean campaign_profiles(Campaign *campaign, const ProfileQuery *query, ProfileSink sink,
                           void *data, GError **error)
{
    const Listing *liege =
        query->liege ? lookup_listing(campaign, query->liege, SORT_PERSON, MATCH_ANY, error) : NULL;
    if (query->liege && !liege)
        return FALSE;
    int sorts = role_sorts(query->role);
    if (query->role == ROLE_HENCHMAN && !query->departed)
        sorts = SORT_HENCHMAN;
    GPtrArray *unsorted = arena_list(campaign->arena);
    const GPtrArray *listings = names_all(campaign->store, sorts);
    FOR_EACH (const Listing, listing, listings) {
        if (!belongs(campaign, query, listing) ||
            (liege && load_service(campaign, listing->id, DATE_END).liege != liege->id))
            continue;
        guint mark = arena_mark(campaign->arena);
        Profile *profile = profile_load(campaign, sheets_load(campaign->store, listing->id),
                                        query->role, DATE_END);
        if (!campaign_sound(campaign, error))
            return FALSE;
        if (query->order != BY_NAME) {
            g_ptr_array_add(unsorted, profile);
            continue;
        }
        if (!sink(profile, data))
            return TRUE;
        arena_release(campaign->arena, mark);
    }
    g_ptr_array_sort_with_data(unsorted, in_order, (void *)&query->order);
    FOR_EACH (const Profile, profile, unsorted)
        if (!sink(profile, data))
            break;
    return TRUE;
}

void campaign_warn_of_export(Campaign *campaign, Role role)
{
    GPtrArray *departed = arena_list(campaign->arena);
    GPtrArray *unsettled = arena_list(campaign->arena);
    const GPtrArray *listings =
        names_all(campaign->store, role == ROLE_LEADER ? 0 : role_sorts(role));
    FOR_EACH (const Listing, listing, listings) {
        guint mark = arena_mark(campaign->arena);
        const Follower *follower =
            load_follower(campaign, sheets_load(campaign->store, listing->id), DATE_END);
        if (listing->sort == SORT_DEPARTED)
            g_ptr_array_add(departed, (char *)listing->name);
        else if (follower->wages.owed || follower->service.quitting)
            g_ptr_array_add(unsettled, (char *)listing->name);
        arena_release(campaign->arena, mark);
    }
    if (departed->len)
        campaign_warn(campaign, "those who have left service go with the leaders: %s",
                      text_join(campaign->arena, departed, NAMES_LISTED));
    if (unsettled->len)
        campaign_warn(campaign,
                      "an export holds neither debts nor quitting, as of %s; `muster backup` keeps "
                      "everything",
                      text_join(campaign->arena, unsettled, NAMES_LISTED));
}
