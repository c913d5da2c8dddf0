#include "campaign/time/date.h"

#include "campaign/time/today.h"
#include "store/world.h"

GPtrArray *campaign_set_today(Campaign *campaign, Date date, GError **error)
{
    Date day = calendar_first_day(&campaign->world->calendar, date);
    const char *what = NULL;
    Date latest = day < campaign->world->today ? world_latest_record(campaign->store, &what) : day;
    if (latest > day)
        return REFUSE_NULL(error,
                           "today cannot go back to %s, because %s is dated %s; correct that date "
                           "first, or take it back with `muster undo`",
                           campaign_day(campaign, day), what, campaign_day(campaign, latest));
    return today_move(campaign, day, error);
}

GPtrArray *campaign_advance(Campaign *campaign, int count, Span span, GError **error)
{
    const World *world = campaign->world;
    if (world->today == UNDATED)
        return REFUSE_NULL(error,
                           "the campaign has no date yet; set one with `muster date set DATE`");
    Date day = calendar_add(&world->calendar, world->today, count, span);
    if (day == DATE_END)
        return REFUSE_NULL(error, "that is past the year 99,999, where muster's calendar ends");
    return today_move(campaign, day, error);
}
