#include "campaign/ledger/service_entries.h"

#include "campaign/roster/load.h"
#include "campaign/roster/sheets.h"
#include "campaign/time/today.h"
#include "store/ledgers.h"
#include "store/sheets.h"

gboolean ledger_refuse_cycle(Campaign *campaign, const Sheet *sheet, Date date, GError **error)
{
    return !lieges_circle(campaign, sheet->id, date) ||
           REFUSE(error,
                  "that would make a circle of lieges: %s cannot serve himself, or anyone who "
                  "serves him",
                  sheet->name);
}

/* Refuses an entry that makes no sense where he stood on its date. */
static gboolean check_entry(Campaign *campaign, const Sheet *sheet, const Entry *entry,
                            GError **error)
{
    Service then = load_service(campaign, sheet->id, entry->date);
    const char *when = campaign_when(campaign, entry->date);
    if (!then.hired)
        return REFUSE(error,
                      "%s was hired on %s, and no entry can be dated before that; to correct the "
                      "date of hiring, use `muster henchman edit %s --date DATE`",
                      sheet->name,
                      campaign_day(campaign, load_service(campaign, sheet->id, DATE_END).hired_on),
                      campaign_quote(campaign, sheet->name));
    if (entry->kind == ENTRY_TRANSFER)
        return entry->liege != then.liege || REFUSE(error, "%s already serves %s%s", sheet->name,
                                                    sheets_name(campaign->store, then.liege), when);
    if (entry->kind == ENTRY_LEVEL && entry->value > SCORE_MOST)
        return REFUSE(error, "%s is at level 100, and there is none higher", sheet->name);
    if (entry->kind == ENTRY_LEVEL)
        return entry->value != then.level ||
               REFUSE(error, "%s is already level %d%s", sheet->name, then.level, when);
    if (!then.liege)
        return REFUSE(
            error,
            "%s serves nobody%s; to take him back into service, use `muster henchman transfer`",
            sheet->name, when);
    if (entry->kind == ENTRY_ADJUST &&
        ABS(load_service(campaign, sheet->id, DATE_END).loyalty + entry->value) > BOND_MOST)
        return REFUSE(error, "the loyalty of %s would pass 1,000,000, which is its limit",
                      sheet->name);
    return entry->kind != ENTRY_KEEP || then.quitting ||
           REFUSE(error, "%s is not quitting%s, so there is no need to keep him", sheet->name,
                  when);
}

gboolean ledger_write(Campaign *campaign, const Sheet *sheet, Entry *entry, GError **error)
{
    if (entry->kind != ENTRY_HIRED && !check_entry(campaign, sheet, entry, error))
        return FALSE;
    ledgers_add(campaign->store, sheet->id, entry);
    /* Nobody can have served one who is only now being entered. */
    return !entry->liege ||
           (entry->kind == ENTRY_HIRED &&
            sheets_ever_serving(campaign->store, sheet->id)->len == 0) ||
           ledger_refuse_cycle(campaign, sheet, entry->date, error);
}

/* Changes the date, the liege or the level of a hiring that is in the ledger. */
static gboolean correct_hiring(Campaign *campaign, const Sheet *sheet, const Form *form,
                               Id hired_by, GError **error)
{
    const GPtrArray *ledger = ledgers_service(campaign->store, sheet->id);
    if (ledger->len == 0)
        return TRUE;
    Entry *hiring = ledger->pdata[0];
    const Entry *second = ledger->len > 1 ? ledger->pdata[1] : NULL;
    hiring->value = form_number(form, FIELD_HIRED_LEVEL, (int)hiring->value);
    if (form->given[FIELD_DATE])
        hiring->date = form->value[FIELD_DATE];
    if (hired_by)
        hiring->liege = hired_by;
    if (second && second->date < hiring->date)
        return REFUSE(error, "%s cannot be hired on %s: entry %d of his ledger is earlier (%s)",
                      sheet->name, campaign_day(campaign, hiring->date), second->number,
                      campaign_day(campaign, second->date));
    ledgers_correct(campaign->store, hiring);
    return ledger_refuse_cycle(campaign, sheet, hiring->date, error);
}

/* Writes `entry` as today's, unless `needed` is FALSE. */
static gboolean catch_up(Campaign *campaign, const Sheet *sheet, gboolean is_new, gboolean needed,
                         Entry entry, GError **error)
{
    entry.origin = is_new ? ORIGIN_ADD : ORIGIN_COMMAND;
    entry.note = is_new ? NOTE_ON_HIRING : "sheet changed";
    entry.date = campaign->world->today;
    return !needed || ledger_write(campaign, sheet, &entry, error);
}

gboolean ledger_follow(Campaign *campaign, const Sheet *sheet, const Form *form, Id liege,
                       GError **error)
{
    Service was = load_service(campaign, sheet->id, DATE_END);
    int level =
        form_number(form, FIELD_LEVEL,
                    was.hired ? was.level : form_number(form, FIELD_HIRED_LEVEL, FIRST_LEVEL));
    int highest = MAX(form_number(form, FIELD_HIGHEST_LEVEL, 0), level);
    const char *first_liege = form->text[FIELD_HIRED_BY];
    Id hired_by = first_liege ? roster_superior(campaign, first_liege, FALSE, error) : 0;
    if (first_liege && !hired_by)
        return FALSE;
    Entry hiring = {.date = form->given[FIELD_DATE] ? form->value[FIELD_DATE] : UNDATED,
                    .kind = ENTRY_HIRED,
                    .liege = hired_by ? hired_by : liege,
                    .value = form_number(form, FIELD_HIRED_LEVEL, highest)};
    gboolean undated = !form->given[FIELD_DATE] && form_number(form, FIELD_UNDATED, FALSE);
    if (!was.hired && !liege)
        return REFUSE(error, "a new henchman needs a liege (the person he serves), and %s has none",
                      sheet->name);
    if (!(undated || today_date_record(campaign, &hiring.date, error)) ||
        !(was.hired ? correct_hiring(campaign, sheet, form, hired_by, error)
                    : ledger_write(campaign, sheet, &hiring, error)))
        return FALSE;

    /* A new level is earned under the liege whom he had, and a new loyalty is to the new one. */
    Service now = load_service(campaign, sheet->id, DATE_END);
    /* A hiring that is corrected to a higher level was no drain. */
    if (!form->given[FIELD_LEVEL])
        level = MAX(level, now.level);
    Entry move = {
        .kind = liege ? ENTRY_TRANSFER : ENTRY_LEAVE, .liege = liege, .value = liege ? UNKNOWN : 0};
    gboolean drained = highest > MAX(level, now.highest_level);
    if (!catch_up(campaign, sheet, !was.hired, drained,
                  (Entry){.kind = ENTRY_LEVEL, .value = highest}, error) ||
        !catch_up(campaign, sheet, !was.hired, drained || level != now.level,
                  (Entry){.kind = ENTRY_LEVEL, .value = level}, error) ||
        !catch_up(campaign, sheet, !was.hired, form->given[FIELD_LIEGE] && liege != now.liege, move,
                  error))
        return FALSE;
    now = load_service(campaign, sheet->id, DATE_END);
    int service = form_number(form, FIELD_SERVICE, now.service) - now.service;
    int loyalty = form_number(form, FIELD_LOYALTY, now.loyalty) - now.loyalty;
    if (was.hired && service)
        campaign_warn(
            campaign,
            "the service of %s stays %d, because muster counts it from the levels in his ledger",
            sheet->name, now.service);
    return catch_up(campaign, sheet, !was.hired, service && !was.hired,
                    (Entry){.kind = ENTRY_SERVICE, .value = service}, error) &&
           catch_up(campaign, sheet, !was.hired, loyalty != 0,
                    (Entry){.kind = ENTRY_ADJUST, .value = loyalty}, error);
}
