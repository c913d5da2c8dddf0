#include "campaign/ledger/amend.h"

#include "campaign/context.h"
#include "campaign/ledger/settle.h"
#include "campaign/names/lookup.h"
#include "campaign/roster/load.h"
#include "campaign/roster/profile.h"
#include "campaign/roster/sheets.h"
#include "rules/ledger.h"
#include "store/ledgers.h"
#include "store/sheets.h"

Amendment amendment_start(Campaign *campaign, Sheet *sheet)
{
    return (Amendment){sheet, sheet->size, sheet->wounded, sheet->status,
                       load_wages(campaign, sheet)};
}

static void tell_strength(Campaign *campaign, const Amendment *before)
{
    Arena *arena = campaign->arena;
    const Sheet *unit = before->sheet;
    const char *wounded =
        unit->wounded ? arena_printf(arena, ", with %s wounded", number_text(arena, unit->wounded))
                      : "";
    if (unit->status != before->status && unit->status == STATUS_DISBANDED)
        campaign_tell(campaign, "%s is disbanded.", unit->name);
    else if (unit->status != before->status)
        campaign_tell(campaign, "%s is active, and %s strong%s.", unit->name,
                      number_text(arena, unit->size), wounded);
    else if (unit->size != before->size)
        campaign_tell(campaign, "%s is now %s strong%s; it was %s.", unit->name,
                      number_text(arena, unit->size), wounded, number_text(arena, before->size));
    else if (unit->wounded != before->wounded)
        campaign_tell(campaign, "%s now has %s of %s fit.", unit->name,
                      number_text(arena, sheet_fit(unit)), number_text(arena, unit->size));
}

static void tell_wages(Campaign *campaign, const Amendment *before)
{
    Arena *arena = campaign->arena;
    const char *name = before->sheet->name;
    Wages now = load_wages(campaign, before->sheet);
    if (now.owed != before->wages.owed)
        campaign_tell(campaign, "%s is now owed %s; it was %s.", name,
                      now.owed ? money_text(arena, now.owed) : "nothing",
                      money_text(arena, before->wages.owed));
    if (now.credit && now.credit != before->wages.credit)
        campaign_tell(campaign,
                      "%s has been paid %s too much, which counts against the next wages.", name,
                      money_text(arena, now.credit));
}

gboolean amendment_finish(Campaign *campaign, const Amendment *amendment, GError **error)
{
    Sheet *sheet = amendment->sheet;
    if (!ledger_settle(campaign, sheet, error))
        return FALSE;
    if (sheet->kind == KIND_UNIT)
        tell_strength(campaign, amendment);
    else if (sheet->status != amendment->status)
        campaign_tell(campaign, "%s is now %s%s.", sheet->name, STATUSES[sheet->status],
                      sheet->wounded ? ", and wounded" : "");
    tell_wages(campaign, amendment);
    if (amendment->status == STATUS_ACTIVE && sheet->status != STATUS_ACTIVE)
        roster_tell_leaderless(campaign, sheet);
    return TRUE;
}

void amend_tell_overtaken(Campaign *campaign, const Entry *entry)
{
    Arena *arena = campaign->arena;
    const Entry *later = ledger_overtaker(ledgers_from(campaign->store, entry), entry);
    if (!later)
        return;
    const char *name = sheets_name(campaign->store, entry->who);
    const char *id = entry_id(arena, later);
    if (later->kind == ENTRY_COUNT)
        campaign_tell(campaign,
                      "%s was counted again later (%s, %s), so this changes its history up to that "
                      "count, but not its present strength.",
                      name, id, campaign_day(campaign, later->date));
    else
        campaign_tell(campaign,
                      "%s has a later entry (%s: %s, %s), which still applies from its own date. "
                      "If that entry is a mistake, remove it with `muster strike %s`.",
                      name, id, later->text ? later->text : ENTRY_KINDS[later->kind],
                      campaign_day(campaign, later->date), id);
}

void amend_tell_revived(Campaign *campaign, const Sheet *sheet, Date date)
{
    const Entry *last = ledger_fate_on(ledgers_load(campaign->store, sheet->id), date);
    if (!last || last->kind != ENTRY_DEAD)
        return;
    const char *id = entry_id(campaign->arena, last);
    campaign_tell(campaign,
                  "The ledger of %s still has a death in it (%s, %s), and he earns no wages while "
                  "he is dead. If he never died, remove the entry with `muster strike %s`.",
                  sheet->name, id, campaign_day(campaign, last->date), id);
}

gboolean amend_with(Campaign *campaign, Sheet *sheet, Entry *entry, GError **error)
{
    Amendment amendment = amendment_start(campaign, sheet);
    ledgers_add(campaign->store, sheet->id, entry);
    amend_tell_overtaken(campaign, entry);
    return amendment_finish(campaign, &amendment, error);
}

Entered *amend_account(Campaign *campaign, const GPtrArray *entries, gboolean struck)
{
    Entered *entered = ARENA_NEW(campaign->arena, Entered);
    *entered = (Entered){arena_list(campaign->arena), struck};
    FOR_EACH (const Entry, entry, entries)
        g_ptr_array_add(entered->steps, profile_step(campaign, entry));
    Id who = entries->len ? ((const Entry *)entries->pdata[0])->who : 0;
    const Listing *first = who ? lookup_exact(campaign, sheets_name(campaign->store, who)) : NULL;
    if (first)
        entered->profile = profile_load(campaign, sheets_load(campaign->store, who),
                                        sort_role(first->sort), DATE_END);
    return entered;
}

Entered *amend_account_of(Campaign *campaign, const Entry *entry)
{
    return amend_account(campaign, ledgers_set(campaign->store, entry), FALSE);
}
