#include "campaign/ledger/move.h"

#include "campaign/ledger/amend.h"
#include "campaign/names/labels.h"
#include "campaign/roster/sheets.h"
#include "campaign/time/today.h"
#include "store/ledgers.h"

/* Adds the entries that it writes to `written`. */
static gboolean post(Campaign *campaign, const GPtrArray *sheets, Entry entry, GPtrArray *written,
                     GError **error)
{
    if (!entry.text)
        return TRUE;
    gboolean clears = !*entry.text;
    entry.text = clears ? NULL : label_take(campaign, entry.kind, entry.text, FALSE, error);
    if (!clears && !entry.text)
        return FALSE;
    FOR_EACH (Sheet, sheet, sheets) {
        Entry *own = entry_copy(campaign->arena, &entry);
        if (!amend_with(campaign, sheet, own, error))
            return FALSE;
        g_ptr_array_extend(written, ledgers_set(campaign->store, own), NULL, NULL);
    }
    return TRUE;
}

Entered *campaign_move(Campaign *campaign, const GPtrArray *names, const char *place,
                       const char *faction, Occasion occasion, GError **error)
{
    const GPtrArray *sheets = today_date_record(campaign, &occasion.date, error)
                                  ? roster_named(campaign, names, SORT_FIGHTER, error)
                                  : NULL;
    GPtrArray *written = arena_list(campaign->arena);
    if (!sheets ||
        !post(campaign, sheets,
              (Entry){
                  .date = occasion.date, .kind = ENTRY_PLACE, .text = place, .note = occasion.note},
              written, error) ||
        !post(campaign, sheets,
              (Entry){.date = occasion.date,
                      .kind = ENTRY_FACTION,
                      .text = faction,
                      .note = occasion.note},
              written, error))
        return NULL;
    return amend_account(campaign, written, FALSE);
}
