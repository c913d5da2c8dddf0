#include "campaign/time/date.h"

#include "campaign/time/today.h"
#include "store/world.h"

GPtrArray *campaign_set_today(Campaign *campaign, Date date, GError **error)
{
    Date day = calendar_first_day(&campaign->world->calendar, date);
    const char *what = NULL;
    Date latest = day < campaign->world->today ? world_latest_record(campaign->store, &what) : day;
    if (latest > day)
        return REJECT_NULL(error, "today_cannot_go", campaign_day(campaign, day), what,
                           campaign_day(campaign, latest), SUGGEST_BARE("undo"));
    return today_move(campaign, day, error);
}

GPtrArray *campaign_advance(Campaign *campaign, int count, Span span, GError **error)
{
    const World *world = campaign->world;
    if (world->today == UNDATED)
        return REJECT_NULL(error, "campaign_no_date", SUGGEST("date set", {NULL}));
    Date day = calendar_add(&world->calendar, world->today, count, span);
    if (day == DATE_END)
        return REJECT_NULL(error, "past_last_year");
    return today_move(campaign, day, error);
}
