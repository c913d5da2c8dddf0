#include "campaign/ledger/fate.h"

#include "campaign/ledger/amend.h"
#include "campaign/names/lookup.h"
#include "campaign/roster/load.h"
#include "campaign/roster/sheets.h"
#include "campaign/time/today.h"
#include "rules/ledger.h"
#include "store/ledgers.h"

Keyword FATES[] = {"active", "captured", "dead", "retired", "disbanded", "wounded", NULL};

static gboolean check_fate(Campaign *campaign, Sheet *sheet, const Entry *entry, GError **error)
{
    const Sheet *then = load_as_on(campaign, sheet, entry->date);
    gboolean unit = sheet->kind == KIND_UNIT;
    if (unit && entry->kind != ENTRY_ACTIVE && entry->kind != ENTRY_DISBANDED)
        return REJECT(error, "unit_can_only_active", sheet->name, SUGGEST_BARE("unit discharge"),
                      SUGGEST_BARE("battle edit"));
    const Entry *last = ledger_fate_on(ledgers_load(campaign->store, sheet->id), entry->date);
    if (!unit && last && last->kind == entry->kind && entry->kind != ENTRY_WOUNDED &&
        !then->wounded && !entry_is_opening(last) && !entry_is_withheld(last)) {
        if (last->date == entry->date)
            return REJECT(error, "already_entry_same", sheet->name, STATUSES[then->status],
                          entry_value(last));
        campaign_warn(campaign, "was_already", sheet->name, STATUSES[then->status],
                      campaign_when(campaign, entry->date));
    }
    if (entry->kind != ENTRY_DEAD)
        amend_tell_revived(campaign, sheet, entry->date);
    return roster_may_be(sheet, entry_status(entry), error);
}

Entered *campaign_fate(Campaign *campaign, const char *name, EntryKind fate, Duration length,
                       Occasion occasion, GError **error)
{
    Entry entry = {.date = occasion.date,
                   .kind = fate,
                   .wounded = fate == ENTRY_WOUNDED,
                   .note = occasion.note};
    if (!today_date_record(campaign, &entry.date, error) ||
        !roster_recovery(campaign, length, entry.date, entry.wounded ? UNTIL_HEALED : 0,
                         &entry.days, error))
        return NULL;
    if (length.count != UNKNOWN && entry.date == UNDATED)
        return REJECT_NULL(error, "recovery_needs_date", SUGGEST("date set", {NULL}));
    Sheet *sheet = lookup_sheet(campaign, name, SORT_FIGHTER, MATCH_ANY, error);
    if (!sheet || !check_fate(campaign, sheet, &entry, error) ||
        !amend_with(campaign, sheet, &entry, error))
        return NULL;
    if (fate == ENTRY_ACTIVE && load_as_on(campaign, sheet, entry.date)->status != STATUS_ACTIVE)
        return REJECT_NULL(error, "nobody_left", sheet->name,
                           SUGGEST("unit recruit", {NULL, sheet->name}, {NULL}));
    if (roster_in_battle(campaign, sheet))
        campaign_tell(campaign, "still_open_battle", sheet->name, SUGGEST_BARE("fall"),
                      SUGGEST_BARE("withdraw"));
    return amend_account_of(campaign, &entry);
}
