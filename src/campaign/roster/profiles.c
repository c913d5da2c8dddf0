#include "campaign/roster/profiles.h"

#include "campaign/battles/history.h"
#include "campaign/internal/load.h"
#include "campaign/internal/lookup.h"
#include "campaign/roster/edit.h"
#include "rules/morale/check.h"
#include "rules/morale/reputation.h"
#include "rules/service.h"
#include "store/checks.h"
#include "store/history.h"
#include "store/ledgers.h"
#include "store/names.h"
#include "store/sheets.h"

#include <string.h>

Keyword PROFILE_ORDERS[] = {"name", "chance", "liege", "level", NULL};

static const Situation CALM = SITUATION_CALM;

Profile *profile_load(Campaign *campaign, Sheet *sheet, Role role, Date on)
{
    const Settings *settings = &campaign->world->settings;
    Profile *profile = ARENA_NEW(campaign->arena, Profile);
    *profile = (Profile){.role = role,
                         .sheet = sheet,
                         .on = on,
                         .tally = annals_tally(campaign, sheet->id, on),
                         .fortune.luck = LUCK_NONE};
    if (sheet->kind == KIND_PERSON) {
        const Leader *leader = load_leader(campaign, sheet, on);
        profile->fortune = leader->fortune;
        profile->reputation = reputation_of(campaign->arena, settings, leader);
        if (role == ROLE_LEADER && !load_service(campaign, sheet->id, on).hired)
            return profile;
    }
    Follower *follower = profile->follower = load_follower(campaign, sheet, on);
    profile->morale =
        morale_of(campaign->arena, settings,
                  sheet->kind == KIND_PERSON ? SYSTEM_CLASSIC : sheet->rules, follower, &CALM);
    return profile;
}

int profile_morale_number(Campaign *campaign, Sheet *sheet, const Service *service)
{
    Follower follower = {.sheet = sheet, .service = *service, .liege = service->liege ? "" : NULL};
    return morale_of(campaign->arena, &campaign->world->settings, SYSTEM_CLASSIC, &follower, &CALM)
        ->total;
}

Step *profile_step(Campaign *campaign, const Entry *entry)
{
    Step *step = ARENA_NEW(campaign->arena, Step);
    *step = (Step){.date = entry->date, .entry = entry};
    if (entry->liege)
        step->liege = sheets_load(campaign->store, entry->liege)->name;
    if (entry->check)
        step->check = checks_load(campaign->store, entry->check);
    return step;
}

/* Within a day: the hiring, then battles, checks, and the entries that they led to. */
static int step_rank(const Step *step)
{
    if (step->entry)
        return step->entry->kind == ENTRY_HIRED ? 0 : 3;
    return step->battle ? 1 : 2;
}

static int by_date(const void *a, const void *b)
{
    const Step *first = *(Step *const *)a;
    const Step *second = *(Step *const *)b;
    if (first->date != second->date)
        return first->date < second->date ? -1 : 1;
    return step_rank(first) - step_rank(second);
}

static void add_step(Campaign *campaign, GPtrArray *story, Step step)
{
    g_ptr_array_add(story, arena_keep(campaign->arena, g_memdup2(&step, sizeof step)));
}

GPtrArray *profile_story(Campaign *campaign, Sheet *sheet, Date on)
{
    GPtrArray *story = arena_list(campaign->arena);
    const GPtrArray *ledger = ledgers_load(campaign->store, sheet->id);
    FOR_EACH (const Entry, entry, ledger)
        if (entry->date <= on)
            g_ptr_array_add(story, profile_step(campaign, entry));
    const GPtrArray *battles = history_outcomes(campaign->store, sheet->id, on, TRUE, TRUE, -1);
    FOR_EACH (const Outcome, battle, battles)
        add_step(campaign, story, (Step){.date = battle->date, .battle = battle});
    const GPtrArray *checks = checks_of(campaign->store, sheet->id, on);
    FOR_EACH (const Check, check, checks)
        if (check->reasons->len && !reason_tests_loyalty(check->reasons->pdata[0]))
            add_step(campaign, story, (Step){.date = check->date, .check = check});
    g_ptr_array_sort(story, by_date);

    g_autofree Service *after = g_new0(Service, ledger->len + 1);
    service_read(ledger, on, after + 1);
    const Service *service = after;
    const char *liege = NULL;
    FOR_EACH (Step, step, story) {
        step->level_before = service->level;
        service += step->entry != NULL;
        liege = step->liege ? step->liege : liege;
        step->service = *service;
        step->liege = service->liege ? liege : NULL;
        step->morale_number = profile_morale_number(campaign, sheet, service);
    }
    return story;
}

static void add_followers(Campaign *campaign, Profile *profile)
{
    Id id = profile->sheet->id;
    profile->units = arena_list(campaign->arena);
    profile->retinue = arena_list(campaign->arena);
    const GPtrArray *units = sheets_led_by(campaign->store, id);
    FOR_EACH (Sheet, unit, units)
        if (unit->status == STATUS_ACTIVE)
            g_ptr_array_add(profile->units, profile_load(campaign, unit, ROLE_UNIT, profile->on));
    const GPtrArray *henchmen = ledgers_ever_served(campaign->store, id);
    FOR_EACH (Sheet, henchman, henchmen)
        if (load_service(campaign, henchman->id, profile->on).liege == id)
            g_ptr_array_add(profile->retinue,
                            profile_load(campaign, henchman, ROLE_HENCHMAN, profile->on));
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
        sink(profile, data);
        arena_release(campaign->arena, mark);
    }
    g_ptr_array_sort_with_data(unsorted, in_order, (void *)&query->order);
    FOR_EACH (const Profile, profile, unsorted)
        sink(profile, data);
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
                      arena_join(campaign->arena, departed, NAMES_LISTED));
    if (unsettled->len)
        campaign_warn(campaign,
                      "an export holds neither debts nor quitting, as of %s; `muster backup` keeps "
                      "everything",
                      arena_join(campaign->arena, unsettled, NAMES_LISTED));
}
