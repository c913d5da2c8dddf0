/* Reminders, and the agenda of what is coming. */
#pragma once

#include "model/notice.h"
#include "model/roster/ledger.h"
#include "model/time/calendar.h"

/* A reminder is a note that has this as its text. Its value and its days are the count and the Span
 * of its repeats. Each `done` adds an entry to its set, dated at the last time that it settles. */
#define NOTE_REMINDS "reminder"

/* The most spans that can part two repeats. */
enum { REPEAT_MOST = 9999 };

typedef struct {
    Id id;
    const char *text;
    Schedule schedule;
    Date done; /* the last of its days that is done, or UNDATED */
} Reminder;

gboolean entry_is_reminder(const Entry *entry);
/* Takes the note of a reminder. */
Schedule reminder_schedule(const Calendar *calendar, const Entry *note);

/* In the order in which those of one day are listed. */
typedef enum { COMING_REMINDER, COMING_PAYDAY, COMING_RECOVERY, COMING_OVERDUE } ComingKind;
extern Keyword COMING_KINDS[];

/* A line of the agenda. */
typedef struct {
    Date date;
    ComingKind kind;
    const Notice *notice;
    const GPtrArray *names; /* of strings */
    Id id;                  /* a reminder's; else 0 */
} Coming;

/* Returns whether it wants more. */
typedef gboolean (*ComingSink)(const Coming *coming, void *data);

/* What `done` has settled. */
typedef struct {
    const Reminder *reminder;
    Id entry;
    gint64 times;
    Date next; /* DATE_END if it does not come again */
} Done;
