#include "campaign/battles/losses.h"

#include "campaign/context.h"
#include "campaign/ledger/amend.h"
#include "campaign/ledger/settle.h"
#include "campaign/names/lookup.h"
#include "model/battle/battle_form.h"
#include "rules/ledger.h"
#include "store/battles.h"
#include "store/ledgers.h"
#include "store/sheets.h"

Entry losses_fate(Fall fall, int recovery)
{
    if (fall == FALL_WOUNDED)
        return (Entry){.kind = ENTRY_WOUNDED, .wounded = 1, .days = recovery};
    return (Entry){.kind = fall == FALL_DEAD ? ENTRY_DEAD : ENTRY_CAPTURED};
}

/* Those who come off the strength. */
static int lost(const Participant *unit)
{
    return MAX(unit->losses[FALL_DEAD], 0) + MAX(unit->losses[FALL_CAPTURED], 0);
}

Entry losses_entry(const Battle *battle, const Participant *unit, Origin origin)
{
    return (Entry){.who = unit->who,
                   .date = battle->date,
                   .kind = ENTRY_LOSSES,
                   .origin = origin,
                   .battle = battle->number,
                   .veiled = battle_veils(battle, unit->who),
                   .value = -MIN(lost(unit), STRENGTH_MOST),
                   .captured = MAX(unit->losses[FALL_CAPTURED], 0),
                   .wounded = MAX(unit->losses[FALL_WOUNDED], 0)};
}

/* Those whom `name` names exactly, or failing that, whose names it begins. */
static GPtrArray *fitting(Campaign *campaign, const Battle *battle, const char *name)
{
    Arena *arena = campaign->arena;
    const char *typed = name_key(arena, name);
    const GPtrArray *everyone = battle_everyone(arena, battle);
    GPtrArray *exact = arena_list(arena);
    GPtrArray *begun = arena_list(arena);
    FOR_EACH (Participant, one, everyone) {
        const char *key = name_key(arena, one->name);
        if (*typed && name_begins(key, typed))
            g_ptr_array_add(g_str_equal(key, typed) ? exact : begun, one);
    }
    return exact->len || lookup_exact(campaign, name) ? exact : begun;
}

/* "orcs#2" is the second of those that "orcs" fits. */
static Participant *find_loser(Campaign *campaign, const Battle *battle, const char *name,
                               GError **error)
{
    Arena *arena = campaign->arena;
    const GPtrArray *found = fitting(campaign, battle, name);
    const char *mark = strrchr(name, '#');
    int place = 0;
    if (found->len == 0 && mark) {
        const GPtrArray *alike =
            fitting(campaign, battle, arena_printf(arena, "%.*s", (int)(mark - name), name));
        if (number_parse(mark + 1, 1, (int)alike->len, &place, NULL))
            return alike->pdata[place - 1];
    }
    if (found->len == 0)
        return REJECT_NULL(error, "nobody_in_battle_called", battle->name, name);
    if (found->len == 1)
        return found->pdata[0];
    GPtrArray *names = arena_list(arena);
    FOR_EACH (const Participant, one, found)
        g_ptr_array_add(names, (char *)one->name);
    return REJECT_NULL(error, "loser_ambiguous", name, names);
}

/* Returns whose total it is. */
static Participant *take_total(Campaign *campaign, const Battle *battle, const Naming *stated,
                               GError **error)
{
    char *name = arena_text(campaign->arena, stated->text);
    char *equals = strrchr(name, '=');
    if (equals)
        *equals = '\0';
    Participant *one = find_loser(campaign, battle, name, error);
    if (!one)
        return NULL;
    gboolean person = one->who && sheets_load(campaign->store, one->who)->kind == KIND_PERSON;
    int total = 1;
    if (!equals && !person)
        return REJECT_NULL(error, "say_how_many", arena_printf(campaign->arena, "%s=12", name));
    if (equals && !number_parse(equals + 1, 0, person ? 1 : STRENGTH_MOST, &total, error))
        return NULL;
    /* A person falls in only one way. */
    if (person && total)
        memset(one->losses, 0, sizeof one->losses);
    one->losses[stated->group] = total;
    return one;
}

/* The entry that the battle has made of their losses, or NULL. */
static Entry *entry_of(Campaign *campaign, const Battle *battle, Id who)
{
    const GPtrArray *entries = ledgers_of_battle(campaign->store, battle->number);
    FOR_EACH (Entry, entry, entries)
        if (entry->who == who &&
            (entry->kind == ENTRY_LOSSES || entry_matter(entry) == MATTER_STATUS))
            return entry;
    return NULL;
}

/* `old` is the entry that it corrects, or NULL, and `before` is the total that this was made from.
 */
static Entry entry_wanted(Campaign *campaign, const Battle *battle, const Participant *one,
                          Kind kind, const Entry *old, int before)
{
    int days = old && (old->wounded || old->kind == ENTRY_LOSSES)
                   ? old->days
                   : settings_get(&campaign->world->settings, SET_RECOVERY);
    Entry entry = losses_entry(battle, one, old ? old->origin : ORIGIN_BATTLE);
    entry.days = days;
    for (Fall fall = 0; kind == KIND_PERSON && fall < FALL_COUNT; fall++) {
        if (one->losses[fall] <= 0)
            continue;
        entry = losses_fate(fall, days);
        entry.date = old ? old->date : battle->date;
        entry.battle = battle->number;
        entry.origin = ORIGIN_BATTLE;
    }
    /* The old entry may have taken fewer than its total, where the unit had no more. */
    if (old && kind == KIND_UNIT &&
        (lost(one) <= before || (old->origin == ORIGIN_IMPORT && old->value == 0)))
        entry.value = MAX(entry.value, old->value);
    entry.captured = (int)MIN(entry.captured, -entry.value);
    entry.secret = old && old->secret;
    entry.veiled = old ? old->veiled : battle_veils(battle, one->who);
    return entry;
}

static gboolean enter(Campaign *campaign, const Battle *battle, const Participant *one, int before,
                      GError **error)
{
    Sheet *sheet = sheets_load(campaign->store, one->who);
    Amendment amendment = amendment_start(campaign, sheet);
    const Entry *old = entry_of(campaign, battle, one->who);
    Entry entry = entry_wanted(campaign, battle, one, sheet->kind, old, before);
    if (!participant_has_losses(one)) {
        if (old)
            ledgers_strike(campaign->store, old);
        return amendment_finish(campaign, &amendment, error);
    }
    if (!old)
        return amend_with(campaign, sheet, &entry, error);
    entry.id = old->id;
    entry.who = old->who;
    entry.position = old->position;
    ledgers_correct(campaign->store, &entry);
    amend_tell_overtaken(campaign, &entry);
    return amendment_finish(campaign, &amendment, error);
}

gboolean losses_state(Campaign *campaign, Battle *battle, const GPtrArray *stated, GError **error)
{
    if (stated->len == 0)
        return TRUE;
    const Battle *before = battles_load(campaign->store, battle->number);
    GPtrArray *changed = arena_list(campaign->arena);
    FOR_EACH (const Naming, total, stated) {
        Participant *one = take_total(campaign, battle, total, error);
        if (!one) {
            EXPLAIN(error, "in_parameter", ABOUT(FALLS[total->group]));
            return FALSE;
        }
        if (one->who && !g_ptr_array_find(changed, one, NULL))
            g_ptr_array_add(changed, one);
    }
    battles_save(campaign->store, battle);
    FOR_EACH (const Participant, one, changed) {
        const Participant *was = battle_participant(before, one->who);
        if (!enter(campaign, battle, one, was ? lost(was) : 0, error))
            return FALSE;
    }
    return TRUE;
}

static const Entry *later_count(Campaign *campaign, const Entry *entry)
{
    const Entry *later = ledger_overtaker(ledgers_load(campaign->store, entry->who), entry);
    return later && later->kind == ENTRY_COUNT ? later : NULL;
}

/* Losses that move to before a count no longer lower the present strength. */
static void move_entry(Campaign *campaign, Entry *entry, Date to)
{
    gboolean lowered = entry->kind == ENTRY_LOSSES && entry->value && !later_count(campaign, entry);
    entry->date = to;
    ledgers_correct(campaign->store, entry);
    const Entry *count = lowered ? later_count(campaign, entry) : NULL;
    const char *name = count ? sheets_name(campaign->store, entry->who) : NULL;
    if (count)
        campaign_warn(campaign, "battle_before_count", name, entry_value(count),
                      campaign_day(campaign, count->date),
                      SUGGEST("unit edit", {NULL, name}, {"size", DIGITS("", entry->value)}));
    else if (entry->kind == ENTRY_LOSSES)
        amend_tell_overtaken(campaign, entry);
}

gboolean losses_move(Campaign *campaign, const Battle *battle, Date was, GError **error)
{
    const GPtrArray *entries = ledgers_of_battle(campaign->store, battle->number);
    GHashTable *seen = arena_table(campaign->arena, NULL, NULL);
    g_autoptr(GArray) amendments = g_array_new(FALSE, FALSE, sizeof(Amendment));
    FOR_EACH (Entry, entry, entries) {
        gboolean was_put_off =
            entry->date > was && (entry_matter(entry) > MATTER_STRENGTH ||
                                  (entry_matter(entry) && entry->origin == ORIGIN_BATTLE));
        if (entry->date == battle->date || (was_put_off && entry->date > battle->date))
            continue;
        if (entry->who && g_hash_table_add(seen, GINT_TO_POINTER(entry->who))) {
            Amendment amendment =
                amendment_start(campaign, sheets_load(campaign->store, entry->who));
            g_array_append_val(amendments, amendment);
        }
        move_entry(campaign, entry, battle->date);
    }
    for (guint i = 0; i < amendments->len; i++)
        if (!amendment_finish(campaign, &g_array_index(amendments, Amendment, i), error))
            return FALSE;
    return TRUE;
}

/* The size that a unit was entered with, before the campaign had a date, is what it has now. */
static void date_first_count(Campaign *campaign, Id unit)
{
    const GPtrArray *ledger = ledgers_load(campaign->store, unit);
    Entry *only = NULL;
    FOR_EACH (Entry, entry, ledger) {
        if (entry_matter(entry) != MATTER_STRENGTH || entry->origin == ORIGIN_IMPORT)
            continue;
        if (only)
            return;
        only = entry;
    }
    if (!only || only->kind != ENTRY_COUNT || only->date != UNDATED)
        return;
    only->date = campaign->world->today;
    ledgers_retype(campaign->store, only);
}

/* Losses count in the story only where a later count keeps them from the present, and where the
 * unit had so many to lose. The others are entered as no change. */
gboolean losses_import(Campaign *campaign, const GPtrArray *entries, GError **error)
{
    Id unit = ((const Entry *)entries->pdata[0])->who;
    Id first = ledgers_last(campaign->store) + 1;
    FOR_EACH (Entry, entry, entries)
        ledgers_add(campaign->store, unit, entry);
    date_first_count(campaign, unit);
    const GPtrArray *ledger = ledgers_load(campaign->store, unit);
    gboolean fits = ledger_count(ledger, FALSE) == NULL;
    gboolean counted = FALSE;
    for (guint i = ledger->len; i > 0; i--) {
        Entry *entry = ledger->pdata[i - 1];
        counted = entry->kind == ENTRY_COUNT || (counted && entry->kind != ENTRY_MERGED);
        if (entry->id < first || (counted && fits))
            continue;
        entry->value = entry->captured = entry->strength = 0;
        ledgers_correct(campaign->store, entry);
    }
    return ledger_settle(campaign, sheets_load(campaign->store, unit), error);
}
