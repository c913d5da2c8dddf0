#include "campaign/report/secrets.h"

#include "campaign/internal/context.h"
#include "campaign/internal/profile.h"
#include "store/battles.h"
#include "store/fights.h"
#include "store/names.h"
#include "store/report.h"
#include "store/sheets.h"

enum { MOST_ENGAGEMENTS = 20, MOST_FOLLOWERS = 40 };

static Trace *trace_for(Arena *arena, Engagement *engagement, const Event *event)
{
    FOR_EACH (Trace, trace, engagement->traces)
        if (trace->seat == event->seat && trace->system == event->system)
            return trace;
    Trace *trace = ARENA_NEW(arena, Trace);
    *trace = (Trace){event->name ? event->name : "", event->seat, event->system, arena_list(arena)};
    g_ptr_array_add(engagement->traces, trace);
    return trace;
}

static void add_reading(Arena *arena, Engagement *engagement, const Event *event)
{
    GPtrArray *readings = trace_for(arena, engagement, event)->readings;
    Reading *reading = readings->len ? readings->pdata[readings->len - 1] : NULL;
    const Check *check = event->check;
    gboolean opens = event->kind == EVENT_OPENING;
    /* An opening that is worked out again takes the place of the first. */
    if (!opens || !reading || reading->event->kind != EVENT_OPENING) {
        reading = ARENA_NEW(arena, Reading);
        g_ptr_array_add(readings, reading);
        if (!opens || event->round > 1 || engagement->moments->len)
            g_ptr_array_add(engagement->moments, (Event *)event);
        reading->moment = (int)engagement->moments->len;
    }
    reading->event = event;
    reading->value = event->value;
    reading->lasts = !check || !reasons_have(check->reasons, REASON_ADVANCE);
    if (check)
        reading->value = check->system->holds_score ? check_score(check) : check->total;
}

/* A test of loyalty leaves a henchman's nerve in the battle as it was. */
static gboolean shows_morale(const Event *event)
{
    const Check *check = event->check;
    if (check)
        return !check_tests_loyalty(check);
    return event->kind == EVENT_OPENING || event->kind == EVENT_SCORE;
}

static Engagement *load_engagement(Campaign *campaign, Id number)
{
    Store *store = campaign->store;
    Engagement *engagement = ARENA_NEW(campaign->arena, Engagement);
    *engagement = (Engagement){{battles_load(store, number), fights_open_battle(store) == number,
                                fights_events(store, number)},
                               arena_list(campaign->arena),
                               arena_list(campaign->arena)};
    FOR_EACH (const Event, event, engagement->story.events)
        if (shows_morale(event))
            add_reading(campaign->arena, engagement, event);
    return engagement;
}

static Excerpt load_engagements(Campaign *campaign)
{
    g_autoptr(GArray) numbers = report_fought(campaign->store);
    Excerpt latest = {arena_list(campaign->arena), (int)numbers->len};
    for (int i = MAX(latest.total - MOST_ENGAGEMENTS, 0); i < latest.total; i++)
        g_ptr_array_add(latest.items, load_engagement(campaign, g_array_index(numbers, Id, i)));
    return latest;
}

static int active_first(const void *a, const void *b)
{
    const Listing *first = *(Listing *const *)a;
    const Listing *second = *(Listing *const *)b;
    return (second->active && second->sort != SORT_DEPARTED) -
           (first->active && first->sort != SORT_DEPARTED);
}

static GPtrArray *ledger_story(Campaign *campaign, Sheet *sheet)
{
    GPtrArray *steps = arena_list(campaign->arena);
    const GPtrArray *story = profile_story(campaign, sheet, DATE_END);
    FOR_EACH (Step, step, story)
        if (step->entry && entry_is_numbered(step->entry) && step->entry->kind != ENTRY_PAY)
            g_ptr_array_add(steps, step);
    return steps;
}

static Excerpt load_followers(Campaign *campaign, Role role, int sorts)
{
    GPtrArray *listings = names_all(campaign->store, sorts);
    g_ptr_array_sort(listings, active_first);
    Excerpt followers = {arena_list(campaign->arena), (int)listings->len};
    for (guint i = 0; i < MIN(listings->len, MOST_FOLLOWERS); i++) {
        Sheet *sheet = sheets_load(campaign->store, ((const Listing *)listings->pdata[i])->id);
        Profile *profile = profile_load(campaign, sheet, role, DATE_END);
        if (role == ROLE_HENCHMAN)
            profile->story = ledger_story(campaign, sheet);
        g_ptr_array_add(followers.items, profile);
    }
    return followers;
}

Secrets *report_secrets(Campaign *campaign, const GPtrArray *annals)
{
    Secrets *secrets = ARENA_NEW(campaign->arena, Secrets);
    *secrets = (Secrets){arena_list(campaign->arena), load_engagements(campaign),
                         load_followers(campaign, ROLE_UNIT, SORT_UNIT),
                         load_followers(campaign, ROLE_HENCHMAN, SORT_HENCHMAN | SORT_DEPARTED)};
    FOR_EACH (const Annal, annal, annals)
        g_ptr_array_add(secrets->notes,
                        (char *)battles_load(campaign->store, annal->number)->notes);
    return secrets;
}
