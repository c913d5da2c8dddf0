/* What the agenda reads. */
#pragma once

#include "model/time/reminder.h"
#include "store/store.h"

/* Of Reminder, by first date: those that begin by `until`, but for any that is done and does not
 * repeat. */
GPtrArray *agenda_reminders(Store *store, Date until);
/* Whom a reminder is about, of strings. */
GPtrArray *agenda_names(Store *store, Id reminder);
/* The ids of those who have wounded today, by name. */
GPtrArray *agenda_wounded(Store *store);
