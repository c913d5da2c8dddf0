#include "model/time/reminder.h"

Keyword COMING_KINDS[] = {"reminder", "payday", "recovery", "overdue", NULL};

gboolean entry_is_reminder(const Entry *entry)
{
    return entry->kind == ENTRY_NOTE && g_strcmp0(entry->text, NOTE_REMINDS) == 0;
}

Schedule reminder_schedule(const Calendar *calendar, const Entry *note)
{
    return (Schedule){
        calendar_first_day(calendar, note->date),
        {(int)CLAMP(note->value, 0, REPEAT_MOST), (Span)CLAMP(note->days, SPAN_DAYS, SPAN_YEARS)}};
}
