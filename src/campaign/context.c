#include "campaign/context.h"

void campaign_add_news(Campaign *campaign, const Notice *notice)
{
    g_ptr_array_add(campaign->news, notice_copy(campaign->arena, notice));
}

void campaign_add_warning(Campaign *campaign, const Notice *notice)
{
    Notice *warning = notice_copy(campaign->arena, notice);
    if (!g_ptr_array_find_with_equal_func(campaign->warnings, warning, notice_equal, NULL))
        g_ptr_array_add(campaign->warnings, warning);
}

NoticeValue campaign_day(const Campaign *campaign, Date date)
{
    return DATE_IN(&campaign->world->calendar, date);
}

NoticeValue campaign_when(const Campaign *campaign, Date date)
{
    return campaign_day(campaign, date == campaign->world->today ? UNDATED : date);
}

Date campaign_now(const Campaign *campaign, Date on)
{
    return on == DATE_END ? campaign->world->today : on;
}
