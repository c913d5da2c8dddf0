#include "campaign/roster/ledger.h"

#include "campaign/date.h"
#include "campaign/internal/load.h"
#include "campaign/internal/lookup.h"
#include "campaign/roster/edit.h"
#include "campaign/roster/profiles.h"
#include "rules/morale/check.h"
#include "store/checks.h"
#include "store/ledgers.h"
#include "store/sheets.h"

enum { FIRST_LEVEL = 1 };

static gboolean check_no_circle(Campaign *campaign, const Sheet *sheet, Date date, GError **error)
{
    return !lieges_circle(campaign, sheet->id, date) ||
           REFUSE(error,
                  "that would make a cycle of lieges: %s cannot serve himself, or anyone who "
                  "serves him",
                  sheet->name);
}

/* Refuses an entry that makes no sense where he stood on its date. */
static gboolean check_entry(Campaign *campaign, const Sheet *sheet, const Entry *entry,
                            GError **error)
{
    Service then = load_service(campaign, sheet->id, entry->date);
    const char *when =
        entry->date == campaign->world->today
            ? ""
            : arena_printf(campaign->arena, " on %s", campaign_day(campaign, entry->date));
    if (!then.hired)
        return REFUSE(error,
                      "%s was hired on %s, and no entry can be dated before that; `muster henchman "
                      "edit %s --date DATE` corrects the hiring",
                      sheet->name,
                      campaign_day(campaign, load_service(campaign, sheet->id, DATE_END).hired_on),
                      campaign_quote(campaign, sheet->name));
    if (entry->kind == ENTRY_TRANSFER)
        return entry->liege != then.liege ||
               REFUSE(error, "%s already serves %s%s", sheet->name,
                      sheets_load(campaign->store, then.liege)->name, when);
    if (entry->kind == ENTRY_LEVEL && entry->value > SCORE_MOST)
        return REFUSE(error, "%s is at level 100, and there is none higher", sheet->name);
    if (entry->kind == ENTRY_LEVEL)
        return entry->value != then.level ||
               REFUSE(error, "%s is already level %d%s", sheet->name, then.level, when);
    if (!then.liege)
        return REFUSE(error, "%s serves nobody%s; `muster henchman transfer` takes him back",
                      sheet->name, when);
    return entry->kind != ENTRY_KEEP || then.quitting ||
           REFUSE(error, "%s is not quitting%s, so there is no need to keep him", sheet->name,
                  when);
}

static gboolean write_entry(Campaign *campaign, const Sheet *sheet, Entry *entry, GError **error)
{
    if (entry->kind != ENTRY_HIRED && !check_entry(campaign, sheet, entry, error))
        return FALSE;
    ledgers_add(campaign->store, sheet->id, entry);
    /* Nobody can have served one who is only now being entered. */
    return !entry->liege ||
           (entry->kind == ENTRY_HIRED &&
            ledgers_ever_served(campaign->store, sheet->id)->len == 0) ||
           check_no_circle(campaign, sheet, entry->date, error);
}

/* Takes `before` from the sheet as it stands. */
static LedgerChange *change_start(Campaign *campaign, Sheet *sheet)
{
    LedgerChange *change = ARENA_NEW(campaign->arena, LedgerChange);
    Service service = load_service(campaign, sheet->id, DATE_END);
    change->before = service.liege ? profile_morale_number(campaign, sheet, &service) : UNKNOWN;
    return change;
}

static LedgerChange *change_end(Campaign *campaign, LedgerChange *change, Sheet *sheet,
                                const Entry *entry)
{
    change->profile = profile_load(campaign, sheet, ROLE_HENCHMAN, DATE_END);
    change->step = profile_step(campaign, entry);
    const GPtrArray *story = profile_story(campaign, sheet, DATE_END);
    FOR_EACH (Step, step, story) {
        const Entry *other = step->entry;
        if (other && other->number == entry->number)
            change->step = step;
        else if (other && !change->struck && entry->kind == ENTRY_LEVEL &&
                 other->kind == ENTRY_LEVEL && step->level_before == other->value)
            campaign_warn(
                campaign,
                "entry %d now repeats level %d; `muster henchman strike %s %d` removes it",
                other->number, step->level_before, campaign_quote(campaign, sheet->name),
                other->number);
    }
    Money credit = change->profile->follower->wages.credit;
    if (credit)
        campaign_tell(
            campaign,
            "%s has been paid %s more than he has earned, which counts against later wages.",
            sheet->name, money_text(campaign->arena, credit));
    if (sheet->status != STATUS_ACTIVE)
        campaign_warn(campaign, "%s is %s", sheet->name, STATUSES[sheet->status]);
    return change;
}

/* Gives a transfer its liege, and someone who never served his hiring and his base. */
static gboolean prepare_transfer(Campaign *campaign, const Deed *deed, Sheet *sheet, Entry *entry,
                                 GError **error)
{
    entry->liege = roster_superior(campaign, deed->liege, FALSE, error);
    if (!entry->liege || (deed->form && !form_apply(deed->form, sheet, error)))
        return FALSE;
    if (!load_service(campaign, sheet->id, DATE_END).hired) {
        entry->kind = ENTRY_HIRED;
        entry->value = deed->value == UNKNOWN ? FIRST_LEVEL : deed->value;
    }
    sheet->level = 0;
    roster_give_base(campaign, sheet, deed->form);
    sheets_save(campaign->store, sheet);
    return TRUE;
}

LedgerChange *campaign_enter(Campaign *campaign, const Deed *deed, GError **error)
{
    gboolean transfer = deed->kind == ENTRY_TRANSFER;
    Sheet *sheet =
        lookup_sheet(campaign, deed->name, transfer ? SORT_PERSON : SORT_HENCHMAN | SORT_DEPARTED,
                     MATCH_ANY, error);
    Entry *entry = ARENA_NEW(campaign->arena, Entry);
    *entry =
        (Entry){.date = deed->date, .kind = deed->kind, .value = deed->value, .note = deed->note};
    if (!sheet || !today_date_record(campaign, &entry->date, error))
        return NULL;
    LedgerChange *change = change_start(campaign, sheet);
    if (transfer && !prepare_transfer(campaign, deed, sheet, entry, error))
        return NULL;
    if (deed->kind == ENTRY_LEVEL && deed->value == UNKNOWN)
        entry->value = load_service(campaign, sheet->id, entry->date).level + 1;
    return write_entry(campaign, sheet, entry, error) ? change_end(campaign, change, sheet, entry)
                                                      : NULL;
}

LedgerChange *campaign_strike(Campaign *campaign, const char *name, int number, GError **error)
{
    Sheet *sheet = lookup_sheet(campaign, name, SORT_HENCHMAN | SORT_DEPARTED, MATCH_ANY, error);
    if (!sheet)
        return NULL;
    const char *quoted = campaign_quote(campaign, sheet->name);
    const GPtrArray *ledger = ledgers_load(campaign->store, sheet->id);
    FOR_EACH (const Entry, entry, ledger) {
        if (entry->number != number)
            continue;
        if (entry->kind == ENTRY_HIRED)
            return REFUSE_NULL(error,
                               "entry %d is his hiring, which the rest stands on; `muster henchman "
                               "edit %s` corrects its --date, --hired-by and --hired-level",
                               number, quoted);
        LedgerChange *change = change_start(campaign, sheet);
        change->struck = TRUE;
        ledgers_strike(campaign->store, sheet->id, number);
        return check_no_circle(campaign, sheet, entry->date, error)
                   ? change_end(campaign, change, sheet, entry)
                   : NULL;
    }
    return REFUSE_NULL(error,
                       "the ledger of %s has no entry %d; `muster henchman show %s` numbers them",
                       sheet->name, number, quoted);
}

/* Changes the date, the liege or the level of a hiring that is in the ledger. */
static gboolean correct_hiring(Campaign *campaign, const Sheet *sheet, const Form *form,
                               Id hired_by, GError **error)
{
    const GPtrArray *ledger = ledgers_load(campaign->store, sheet->id);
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
    ledgers_correct(campaign->store, sheet->id, hiring);
    return check_no_circle(campaign, sheet, hiring->date, error);
}

/* Writes today's entry of `kind`, unless `needed` is FALSE. */
static gboolean catch_up(Campaign *campaign, const Sheet *sheet, gboolean needed, Entry entry,
                         GError **error)
{
    entry.date = campaign->world->today;
    return !needed || write_entry(campaign, sheet, &entry, error);
}

gboolean ledger_follow(Campaign *campaign, const Sheet *sheet, const Form *form, Id liege,
                       GError **error)
{
    Service was = load_service(campaign, sheet->id, DATE_END);
    int level =
        form_number(form, FIELD_LEVEL,
                    was.hired ? was.level : form_number(form, FIELD_HIRED_LEVEL, FIRST_LEVEL));
    const char *first_liege = form->text[FIELD_HIRED_BY];
    Id hired_by = first_liege ? roster_superior(campaign, first_liege, FALSE, error) : 0;
    if (first_liege && !hired_by)
        return FALSE;
    const char *note = was.hired ? "sheet changed" : NOTE_ON_HIRING;
    Entry hiring = {.date = form->given[FIELD_DATE] ? form->value[FIELD_DATE] : UNDATED,
                    .kind = ENTRY_HIRED,
                    .liege = hired_by ? hired_by : liege,
                    .value = form_number(form, FIELD_HIRED_LEVEL, level)};
    if (!was.hired && !liege)
        return REFUSE(error, "a new henchman needs a liege, and %s has none", sheet->name);
    if (!today_date_record(campaign, &hiring.date, error) ||
        !(was.hired ? correct_hiring(campaign, sheet, form, hired_by, error)
                    : write_entry(campaign, sheet, &hiring, error)))
        return FALSE;

    /* A new level is earned under the liege whom he had, and a new loyalty is to the new one. */
    Service now = load_service(campaign, sheet->id, DATE_END);
    /* A hiring that is corrected to a higher level was no drain. */
    if (!form->given[FIELD_LEVEL])
        level = MAX(level, now.level);
    Entry move = {.kind = liege ? ENTRY_TRANSFER : ENTRY_LEAVE,
                  .liege = liege,
                  .value = liege ? UNKNOWN : 0,
                  .note = note};
    if (!catch_up(campaign, sheet, level != now.level,
                  (Entry){.kind = ENTRY_LEVEL, .value = level, .note = note}, error) ||
        !catch_up(campaign, sheet, form->given[FIELD_LIEGE] && liege != now.liege, move, error))
        return FALSE;
    now = load_service(campaign, sheet->id, DATE_END);
    int service = form_number(form, FIELD_SERVICE, now.service) - now.service;
    int loyalty = form_number(form, FIELD_LOYALTY, now.loyalty) - now.loyalty;
    if (was.hired && service)
        campaign_warn(campaign, "the service of %s stays %d: it is counted from his ledger",
                      sheet->name, now.service);
    return catch_up(campaign, sheet, service && !was.hired,
                    (Entry){.kind = ENTRY_SERVICE, .value = service, .note = note}, error) &&
           catch_up(campaign, sheet, loyalty != 0,
                    (Entry){.kind = ENTRY_ADJUST, .value = loyalty, .note = note}, error);
}

void ledger_keep_check(Campaign *campaign, Check *check)
{
    checks_add(campaign->store, check);
    const char *reason = check->reasons->pdata[0];
    if (!reason_tests_loyalty(reason))
        return;
    Entry entry = {.date = check->date,
                   .kind = (EntryKind)keyword_find(ENTRY_KINDS, reason),
                   .value = check_passed(check),
                   .check = check->id,
                   .note = check->note};
    ledgers_add(campaign->store, check->who, &entry);
    if (!check_passed(check))
        campaign_tell(campaign,
                      "%s is quitting, until `muster henchman keep`, `transfer` or `leave` "
                      "settles it.",
                      check->name);
}
