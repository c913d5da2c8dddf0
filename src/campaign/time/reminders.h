/* Reminders, which are notes that wait for the GM from their day until they are done. */
#pragma once

#include "campaign/campaign.h"
#include "model/results/results.h"
#include "model/time/reminder.h"

/* Settles each time that the reminder has come, or its next time if none has. */
Done *campaign_done(Campaign *campaign, Id id, GError **error);

/* The first day after `date` on which the reminder comes and is not done; DATE_END if there is
 * none. */
Date reminder_after(const Campaign *campaign, const Reminder *reminder, Date date);
/* Names each reminder that comes after the day `from`, up to the day `to`. */
void reminders_tell_passed(Campaign *campaign, Date from, Date to);
/* Adds those that have come and are not done to what needs attention. */
void reminders_attend(Campaign *campaign, Overview *overview);
