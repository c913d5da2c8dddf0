#include "campaign/internal/today.h"

#include "campaign/internal/load.h"
#include "store/sheets.h"
#include "store/world.h"

GPtrArray *today_move(Campaign *campaign, Date day, GError **error)
{
    GPtrArray *due = arena_list(campaign->arena);
    Date before = campaign->world->today;
    const GPtrArray *earners = sheets_with_wages(campaign->store);
    FOR_EACH (const Sheet, earner, earners) {
        Wages then = load_wages(campaign, earner);
        campaign->world->today = day;
        Wages now = load_wages(campaign, earner);
        campaign->world->today = before;
        if (now.too_large)
            return REFUSE_NULL(error, "by %s the wages of %s would be more than muster can count",
                               campaign_day(campaign, day), earner->name);
        if (now.earned <= then.earned && now.overdue <= then.overdue)
            continue;
        Payment *payment = ARENA_NEW(campaign->arena, Payment);
        *payment = (Payment){earner->name, now.earned - then.earned, now.owed, now.overdue};
        g_ptr_array_add(due, payment);
    }
    campaign->world->today = day;
    world_save_today(campaign->store, day);
    return due;
}

static gboolean wages_running(Campaign *campaign)
{
    const GPtrArray *earners = sheets_with_wages(campaign->store);
    FOR_EACH (const Sheet, earner, earners)
        if (load_wages(campaign, earner).next_sum > 0)
            return TRUE;
    return FALSE;
}

gboolean today_reach(Campaign *campaign, Date date, GError **error)
{
    const Calendar *calendar = &campaign->world->calendar;
    Date today = campaign->world->today;
    Date day = calendar_first_day(calendar, date);
    if (day <= today)
        return TRUE;
    if (today != UNDATED && day > calendar_add(calendar, today, 1, SPAN_YEARS) &&
        wages_running(campaign))
        return REFUSE(error,
                      "%s is more than a year after today (%s), and wages are running; if it is "
                      "no typo, `muster date set %s` first",
                      campaign_day(campaign, date), campaign_day(campaign, today),
                      campaign_quote(campaign, date_code(campaign->arena, calendar, date)));
    const GPtrArray *due = today_move(campaign, day, error);
    if (!due)
        return FALSE;
    campaign_tell(campaign, "Today is now %s.", campaign_day(campaign, day));
    GPtrArray *names = arena_list(campaign->arena);
    FOR_EACH (const Payment, payment, due)
        if (payment->sum)
            g_ptr_array_add(names, (char *)payment->name);
    if (names->len)
        campaign_tell(campaign, "Wages fell due for %s; `muster payroll` has the sums.",
                      text_join(campaign->arena, names, NAMES_LISTED));
    return TRUE;
}

gboolean today_date_record(Campaign *campaign, Date *date, GError **error)
{
    if (*date == UNDATED)
        *date = campaign->world->today;
    return today_reach(campaign, *date, error);
}
