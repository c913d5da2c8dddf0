#include "campaign/context.h"

#include "model/time/date_text.h"

void campaign_tell(Campaign *campaign, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(campaign->news,
                    arena_keep(campaign->arena, g_strdup_vprintf(format, arguments)));
    va_end(arguments);
}

void campaign_warn(Campaign *campaign, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *warning = arena_keep(campaign->arena, g_strdup_vprintf(format, arguments));
    va_end(arguments);
    if (!g_ptr_array_find_with_equal_func(campaign->warnings, warning, g_str_equal, NULL))
        g_ptr_array_add(campaign->warnings, warning);
}

const char *campaign_day(const Campaign *campaign, Date date)
{
    return date_words(campaign->arena, &campaign->world->calendar, date);
}

const char *campaign_quote(const Campaign *campaign, const char *name)
{
    return name_quote(campaign->arena, name);
}

const char *campaign_when(const Campaign *campaign, Date date)
{
    return date == campaign->world->today || date == UNDATED
               ? ""
               : arena_printf(campaign->arena, " %s %s", date_place(date) ? "on" : "in",
                              campaign_day(campaign, date));
}
