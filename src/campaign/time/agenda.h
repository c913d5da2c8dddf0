/* What is coming: adding a reminder to it, and listing it. */
#pragma once

#include "campaign/campaign.h"
#include "model/results/results.h"
#include "model/time/reminder.h"

typedef struct {
    const char *text;
    const GPtrArray *about; /* of strings */
    gboolean secret;
    Date date; /* UNDATED to count `in` from today */
    Duration in;
    Duration every; /* its count is UNKNOWN if it does not repeat */
} ReminderOrder;

/* Never moves today. */
Entered *campaign_remind(Campaign *campaign, const ReminderOrder *order, GError **error);

/* Gives today's reminders, and all that comes within `ahead` of today, in order and in constant
 * memory. */
gboolean campaign_agenda(Campaign *campaign, Duration ahead, ComingSink sink, void *data,
                         GError **error);
