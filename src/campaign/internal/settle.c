#include "campaign/internal/settle.h"

#include "base/error.h"
#include "campaign/internal/context.h"
#include "campaign/internal/load.h"
#include "campaign/internal/merger.h"
#include "rules/ledger.h"
#include "store/ledgers.h"
#include "store/sheets.h"
#include "store/wages.h"

static gboolean refuse_strength(Campaign *campaign, const Sheet *unit, const Entry *fault,
                                GError **error)
{
    Arena *arena = campaign->arena;
    const char *when = campaign_when(campaign, fault->date);
    if (fault->strength > STRENGTH_MOST)
        return REFUSE(error, "that would make %s more than 10,000,000 strong, which is the limit",
                      unit->name);
    if (fault->kind == ENTRY_COUNT)
        return REFUSE(error,
                      "entry %s counts %s at %s%s, so this change would make its earlier strength "
                      "impossible; give a later date, or correct that count",
                      entry_id(arena, fault), unit->name, number_text(arena, fault->value), when);
    if (fault->id == ledgers_last(campaign->store))
        return REFUSE(error, "%s is only %s strong%s, and cannot lose %s", unit->name,
                      number_text(arena, fault->strength - fault->value), when,
                      number_text(arena, -fault->value));
    return REFUSE(error,
                  "entry %s (%s, %s) would take %s from %s, which would be only %s strong by then; "
                  "`muster show %s` lists its entries",
                  entry_id(arena, fault), ENTRY_KINDS[fault->kind],
                  campaign_day(campaign, fault->date), number_text(arena, -fault->value),
                  unit->name, number_text(arena, fault->strength - fault->value),
                  campaign_quote(campaign, unit->name));
}

/* Counts a unit's ledger, and returns the entries that this changes. */
static GPtrArray *recount(Arena *arena, const GPtrArray *ledger, const Entry **fault)
{
    g_autofree gint64 *before = g_new(gint64, 2 * (gsize)ledger->len + 1);
    gint64 *next = before;
    FOR_EACH (const Entry, entry, ledger) {
        *next++ = entry->strength;
        *next++ = entry->value;
    }
    *fault = ledger_count(ledger);
    GPtrArray *changed = arena_list(arena);
    next = before;
    FOR_EACH (Entry, entry, ledger) {
        if (next[0] != entry->strength || next[1] != entry->value)
            g_ptr_array_add(changed, entry);
        next += 2;
    }
    return changed;
}

gboolean ledger_settle_wages(Campaign *campaign, const Sheet *sheet, GError **error)
{
    if (wages_terms(campaign->store, sheet->id)->len == 0)
        return TRUE;
    Wages wages = load_wages_afresh(campaign, sheet);
    if (wages.too_large)
        return REFUSE(error, "by %s the wages of %s would be more than muster can count",
                      campaign_day(campaign, campaign->world->today), sheet->name);
    wages_save_account(campaign->store, sheet->id, campaign->world->today, &wages);
    return TRUE;
}

/* Adds to `waiting`, a queue of ids, each unit that a merge has passed something on to. */
static gboolean settle_one(Campaign *campaign, Sheet *sheet, GQueue *waiting, GError **error)
{
    GPtrArray *ledger = ledgers_load(campaign->store, sheet->id);
    if (sheet->kind == KIND_UNIT) {
        const Entry *fault = NULL;
        const GPtrArray *changed = recount(campaign->arena, ledger, &fault);
        if (fault)
            return refuse_strength(campaign, sheet, fault, error);
        FOR_EACH (const Entry, entry, changed)
            ledgers_correct(campaign->store, entry);
    }
    ledger_read(&campaign->world->calendar, ledger, campaign->world->today, sheet);
    sheets_save_standing(campaign->store, sheet);
    FOR_EACH (Entry, entry, ledger)
        if (entry->kind == ENTRY_MERGED && merger_follow(campaign, sheet, ledger, entry))
            g_queue_push_tail(waiting, GINT_TO_POINTER(entry->other));
    return ledger_settle_wages(campaign, sheet, error);
}

gboolean ledger_settle(Campaign *campaign, Sheet *sheet, GError **error)
{
    g_auto(GQueue) waiting = G_QUEUE_INIT;
    gboolean settled = settle_one(campaign, sheet, &waiting, error);
    while (settled && waiting.length && campaign_sound(campaign, NULL)) {
        Id id = GPOINTER_TO_INT(g_queue_pop_head(&waiting));
        settled = settle_one(campaign, id == sheet->id ? sheet : sheets_load(campaign->store, id),
                             &waiting, error);
    }
    return settled;
}

static gboolean same_wages(const Wages *a, const Wages *b)
{
    return a->earned == b->earned && a->owed == b->owed && a->overdue == b->overdue &&
           a->credit == b->credit && a->last_payday == b->last_payday &&
           a->next_payday == b->next_payday && a->next_sum == b->next_sum &&
           a->neglect_due == b->neglect_due;
}

gboolean ledger_is_settled(Campaign *campaign, const Sheet *sheet)
{
    const GPtrArray *ledger = ledgers_load(campaign->store, sheet->id);
    const Entry *fault = NULL;
    if (sheet->kind == KIND_UNIT && (recount(campaign->arena, ledger, &fault)->len || fault))
        return FALSE;
    Sheet read = *sheet;
    ledger_read(&campaign->world->calendar, ledger, campaign->world->today, &read);
    Wages kept = load_wages(campaign, sheet);
    Wages fresh = load_wages_afresh(campaign, sheet);
    return read.status == sheet->status && read.size == sheet->size &&
           read.leader == sheet->leader && read.wounded == sheet->wounded &&
           g_strcmp0(read.faction, sheet->faction) == 0 &&
           g_strcmp0(read.place, sheet->place) == 0 && same_wages(&kept, &fresh);
}

int ledger_strength(Campaign *campaign, Id unit)
{
    const GPtrArray *last = ledgers_latest(campaign->store, unit, DATE_END, 1);
    return last->len ? ((const Entry *)last->pdata[0])->strength : 0;
}
