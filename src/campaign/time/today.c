#include "campaign/time/today.h"

#include "campaign/ledger/settle.h"
#include "campaign/roster/load.h"
#include "campaign/time/reminders.h"
#include "model/time/date_text.h"
#include "store/ledgers.h"
#include "store/sheets.h"
#include "store/wages.h"
#include "store/world.h"

/* What a sheet was given on a day that has not come after all is given on `day`. Returns the sheets
 * that may stand otherwise then. */
static GPtrArray *move_entries_back(Campaign *campaign, Date day)
{
    GPtrArray *sheets = sheets_ever_recovering(campaign->store);
    GHashTable *seen = arena_table(campaign->arena, NULL, NULL);
    const GPtrArray *entries = ledgers_after(campaign->store, day);
    FOR_EACH (Entry, entry, entries) {
        entry->date = day;
        ledgers_retype(campaign->store, entry);
        if (g_hash_table_add(seen, GINT_TO_POINTER(entry->who)))
            g_ptr_array_add(sheets, sheets_load(campaign->store, entry->who));
    }
    wages_move_back(campaign->store, day);
    return sheets;
}

static gboolean settle_all(Campaign *campaign, const GPtrArray *sheets, GError **error)
{
    GPtrArray *recovered = arena_list(campaign->arena);
    FOR_EACH (Sheet, sheet, sheets) {
        int before = sheet->wounded;
        if (!ledger_settle(campaign, sheet, error))
            return FALSE;
        if (sheet->wounded < before)
            g_ptr_array_add(recovered,
                            NOTICE_NEW(campaign->arena, "recovered", sheet->name,
                                       sheet->kind == KIND_UNIT ? before - sheet->wounded : 0));
    }
    if (recovered->len)
        campaign_tell(campaign, "fit_again", NOTICES(recovered));
    return TRUE;
}

GPtrArray *today_move(Campaign *campaign, Date day, GError **error)
{
    GPtrArray *due = arena_list(campaign->arena);
    const GPtrArray *earners = sheets_with_wages(campaign->store);
    g_autofree Wages *before = g_new(Wages, earners->len + 1);
    FOR_EACH (const Sheet, earner, earners)
        before[earner_at] = load_wages(campaign, earner);
    const GPtrArray *unsettled = day < campaign->world->today ? move_entries_back(campaign, day)
                                                              : sheets_recovering(campaign->store);
    reminders_tell_passed(campaign, campaign->world->today, day);
    campaign->world->today = day;
    world_save_today(campaign->store, day);
    if (!settle_all(campaign, unsettled, error))
        return NULL;
    FOR_EACH (const Sheet, earner, earners) {
        const Wages *then = &before[earner_at];
        if (!ledger_settle_wages(campaign, earner, error))
            return NULL;
        Wages now = load_wages(campaign, earner);
        if (now.earned <= then->earned && now.overdue <= then->overdue)
            continue;
        Payment *payment = ARENA_NEW(campaign->arena, Payment);
        *payment = (Payment){earner->name, now.earned - then->earned, now.owed, now.overdue};
        g_ptr_array_add(due, payment);
    }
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
        return REJECT(error, "far_in_future", campaign_day(campaign, date),
                      campaign_day(campaign, today),
                      SUGGEST("date set", {NULL, date_code(campaign->arena, calendar, date)}));
    const GPtrArray *due = today_move(campaign, day, error);
    if (!due)
        return FALSE;
    campaign_tell(campaign, "today_now", campaign_day(campaign, day));
    GPtrArray *names = arena_list(campaign->arena);
    FOR_EACH (const Payment, payment, due)
        if (payment->sum)
            g_ptr_array_add(names, (char *)payment->name);
    if (names->len)
        campaign_tell(campaign, "payday_come", names, SUGGEST_BARE("payroll"));
    return TRUE;
}

gboolean today_date_record(Campaign *campaign, Date *date, GError **error)
{
    if (*date == UNDATED)
        *date = campaign->world->today;
    return today_reach(campaign, *date, error);
}
