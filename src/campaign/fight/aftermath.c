#include "campaign/fight/aftermath.h"

#include "campaign/battles/losses.h"
#include "campaign/context.h"
#include "campaign/ledger/settle.h"
#include "campaign/roster/sheets.h"
#include "rules/ledger.h"
#include "store/ledgers.h"
#include "store/sheets.h"

typedef struct {
    Campaign *campaign;
    const Fight *fight;
    int recovery;
} Aftermath;

static Entry *add_entry(const Aftermath *after, const Sheet *sheet, Entry entry)
{
    entry.date = after->fight->battle->date;
    entry.battle = after->fight->battle->number;
    entry.origin = ORIGIN_BATTLE;
    entry.veiled = battle_veils(after->fight->battle, sheet->id);
    ledgers_add(after->campaign->store, sheet->id, &entry);
    return entry_copy(after->campaign->arena, &entry);
}

/* What a battle has just done must hold now, so an entry that a later one would undo is today's. */
static void add_lasting_entry(const Aftermath *after, const Sheet *sheet, Entry entry)
{
    Campaign *campaign = after->campaign;
    Entry *added = add_entry(after, sheet, entry);
    if (!ledger_overtaker(ledgers_load(campaign->store, sheet->id), added))
        return;
    added->date = campaign->world->today;

    ledgers_correct(campaign->store, added);
}

static gboolean is_lost(const Sheet *person)
{
    return person->status == STATUS_DEAD || person->status == STATUS_CAPTURED;
}

static gboolean settle_person(const Aftermath *after, const Combatant *combatant, GError **error)
{
    Campaign *campaign = after->campaign;
    Sheet *sheet = combatant->person->sheet;
    gboolean wounded = combatant->fall == FALL_WOUNDED;
    if (combatant->fall == FALL_NONE ||
        (wounded && (sheet->status != STATUS_ACTIVE || (sheet->wounded && !after->recovery))))
        return TRUE;
    add_lasting_entry(after, sheet, losses_fate(combatant->fall, after->recovery));
    if (!ledger_settle(campaign, sheet, error))
        return FALSE;
    if (!wounded)
        campaign_tell(campaign, "status_told", sheet->name, STATUSES[sheet->status]);
    else if (sheet->wounded)
        campaign_tell(campaign, "wounded_for_days", sheet->name, after->recovery);
    return TRUE;
}

/* Gives `entry`, which changes nothing yet, as much of `change` as the later entries leave room
 * for, and moves each later count with it. */
static gboolean carry_through(Campaign *campaign, Sheet *unit, const Entry *entry, gint64 change,
                              GError **error)
{
    const GPtrArray *ledger = ledgers_load(campaign->store, unit->id);
    GPtrArray *moved = arena_list(campaign->arena);
    ledger_count(ledger, FALSE);
    FOR_EACH (Entry, later, ledger) {
        if (later->id == entry->id || (moved->len && later->kind == ENTRY_COUNT))
            g_ptr_array_add(moved, later);
        if (moved->len)
            change = CLAMP(change, -later->strength, STRENGTH_MOST - later->strength);
    }
    FOR_EACH (Entry, one, moved) {
        one->value += change;
        one->captured = (int)MIN(one->captured, ABS(change));
        ledgers_correct(campaign->store, one);
    }
    return ledger_settle(campaign, unit, error);
}

static gboolean write_strength(const Aftermath *after, const Combatant *force, Sheet *unit,
                               GError **error)
{
    Campaign *campaign = after->campaign;
    const int *losses = force->losses;
    int lost = losses[FALL_DEAD] + losses[FALL_CAPTURED];
    int target =
        CLAMP(ledger_strength(campaign, unit->id) + force->reinforced - lost, 0, STRENGTH_MOST);
    if (force->reinforced &&
        !carry_through(campaign, unit, add_entry(after, unit, (Entry){.kind = ENTRY_RECRUIT}),
                       force->reinforced, error))
        return FALSE;
    if ((lost || losses[FALL_WOUNDED]) &&
        !carry_through(campaign, unit,
                       add_entry(after, unit,
                                 (Entry){.kind = ENTRY_LOSSES,
                                         .captured = losses[FALL_CAPTURED],
                                         .wounded = losses[FALL_WOUNDED],
                                         .days = after->recovery}),
                       -lost, error))
        return FALSE;
    /* By its ledger the unit may have been too few, on the battle's date, to lose so many. */
    int rest = target - ledger_strength(campaign, unit->id);
    if (rest == 0)
        return TRUE;
    ledgers_add(campaign->store, unit->id,
                &(Entry){.date = campaign->world->today,
                         .kind = rest < 0 ? ENTRY_LOSSES : ENTRY_RECRUIT,
                         .origin = ORIGIN_BATTLE,
                         .value = rest,
                         .battle = after->fight->battle->number,
                         .veiled = battle_veils(after->fight->battle, unit->id),
                         .note = campaign_words(campaign, "note_rest_of_losses")});
    return ledger_settle(campaign, unit, error);
}

static void tell_strength(const Aftermath *after, const Combatant *force, const Sheet *unit,
                          int before)
{
    Campaign *campaign = after->campaign;
    Arena *arena = campaign->arena;
    const int *losses = force->losses;
    int lost = losses[FALL_DEAD] + losses[FALL_CAPTURED];
    /* The size that it fought at may have been set for this battle alone. */
    if (lost && unit->size == 0 && combatant_size(force) > lost)
        campaign_warn(campaign, "fought_above_strength", unit->name, combatant_size(force),
                      before + force->reinforced, SUGGEST_BARE("undo"),
                      SUGGEST("unit edit", {NULL, unit->name}, {"size"}));
    const struct {
        int count;
        const Notice *notice;
    } causes[] = {
        {losses[FALL_DEAD], NOTICE("count_dead", losses[FALL_DEAD])},
        {losses[FALL_CAPTURED], NOTICE("count_captured", losses[FALL_CAPTURED])},
        {force->reinforced, NOTICE("count_joined", force->reinforced)},
        {losses[FALL_WOUNDED], NOTICE("count_recovering", losses[FALL_WOUNDED], after->recovery)},
        {losses[LOSS_FLED], NOTICE("count_returning", losses[LOSS_FLED])}};
    GPtrArray *parts = arena_list(arena);
    for (gsize i = 0; i < G_N_ELEMENTS(causes); i++)
        if (causes[i].count)
            g_ptr_array_add(parts, (Notice *)causes[i].notice);
    if (parts->len)
        campaign_tell(campaign, "strength_after_battle", unit->name, NOTICES(parts), unit->size,
                      unit->size == before);
}

/* The people have been settled, so their sheets say who is lost. */
static gboolean settle_unit(const Aftermath *after, const Combatant *force, GError **error)
{
    Campaign *campaign = after->campaign;
    Sheet *unit = sheets_load(campaign->store, force->who);
    int before = unit->size;
    /* A base is rolled once in a follower's life, so a first one rolled in the battle stays. */
    if (unit->base == UNKNOWN && unit->morale_class == force->force->sheet->morale_class)
        unit->base = force->force->sheet->base;
    sheets_save(campaign->store, unit);
    if (!write_strength(after, force, unit, error))
        return FALSE;
    tell_strength(after, force, unit, before);
    const Combatant *successor = force_leader(after->fight, force);
    if (unit->size && unit->leader && is_lost(sheets_load(campaign->store, unit->leader)) &&
        successor && successor->who && successor->person->sheet->status == STATUS_ACTIVE) {
        add_lasting_entry(after, unit, (Entry){.kind = ENTRY_LEADER, .other = successor->who});
        campaign_tell(campaign, "now_leads", successor->name, unit->name);
    }
    if (unit->size && !combatant_down(force) && force->outlook.broken)
        add_entry(after, unit, (Entry){.kind = ENTRY_BROKEN, .text = force->outlook.state.id});
    return ledger_settle(campaign, unit, error);
}

gboolean aftermath_write(Campaign *campaign, const Fight *fight, int recovery, GError **error)
{
    Aftermath after = {campaign, fight, recovery};
    FOR_EACH (const Combatant, person, fight->combatants)
        if (person->who && person->person && !settle_person(&after, person, error))
            return FALSE;
    FOR_EACH (const Combatant, unit, fight->combatants)
        if (unit->who && unit->force && !unit->person && !settle_unit(&after, unit, error))
            return FALSE;
    FOR_EACH (const Combatant, person, fight->combatants)
        if (person->who && person->person && is_lost(person->person->sheet))
            roster_tell_leaderless(campaign, person->person->sheet);
    return TRUE;
}
