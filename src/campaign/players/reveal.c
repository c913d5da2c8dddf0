#include "campaign/players/reveal.h"

#include "campaign/battles/record.h"
#include "campaign/ledger/amend.h"
#include "campaign/ledger/settle.h"
#include "campaign/names/lookup.h"
#include "store/battles.h"
#include "store/fights.h"
#include "store/ledgers.h"
#include "store/sheets.h"

/* The entries that a command wrote as it added someone stand or fall together. */
static GPtrArray *entries_with(Campaign *campaign, const Entry *named)
{
    GPtrArray *entries = ledgers_set(campaign->store, named);
    if (named->kind != ENTRY_HIRED && !(named->kind == ENTRY_COUNT && entry_is_opening(named)))
        return entries;
    const GPtrArray *ledger = ledgers_load(campaign->store, named->who);
    FOR_EACH (Entry, entry, ledger)
        if (entry->origin == ORIGIN_ADD && entry->id != named->id)
            g_ptr_array_add(entries, entry);
    return entries;
}

static Entered *disclose_entry(Campaign *campaign, Id id, gboolean secret, GError **error)
{
    const Entry *named = ledgers_entry(campaign->store, id);
    if (!named)
        return REJECT_NULL(error, "no_such_entry", id, SUGGEST("show", {NULL}),
                           SUGGEST_BARE("journal"));
    if (named->origin == ORIGIN_SPLIT)
        return REJECT_NULL(error, "secrecy_follows_parent", id,
                           sheets_name(campaign->store, named->who));
    if (secret ? named->secret : !entry_is_withheld(named))
        return REJECT_NULL(error, "entry_secrecy_unchanged", id, secret);
    const GPtrArray *entries = entries_with(campaign, named);
    FOR_EACH (Entry, entry, entries) {
        entry->secret = secret;
        entry->veiled = FALSE;
        ledgers_correct(campaign->store, entry);
    }
    return ledger_settle_owners(campaign, entries, error) ? amend_account(campaign, entries, FALSE)
                                                          : NULL;
}

/* Returns whether anyone wore one. */
static gboolean drop_disguises(Campaign *campaign, Battle *battle)
{
    gboolean any = FALSE;
    const GPtrArray *everyone = battle_everyone(campaign->arena, battle);
    FOR_EACH (Participant, one, everyone) {
        any |= disguise_is_worn(one->disguise);
        one->disguise = (Disguise){0};
    }
    const Fight *fight = fights_load(campaign->store, battle->number);
    if (!fight)
        return any;
    FOR_EACH (Combatant, one, fight->combatants) {
        any |= disguise_is_worn(one->disguise);
        one->disguise = (Disguise){0};
    }
    fights_save(campaign->store, fight);
    return any;
}

static Battle *disclose_battle(Campaign *campaign, const char *name, gboolean secret,
                               gboolean forces, GError **error)
{
    Battle *battle = lookup_battle(campaign, name, MATCH_ANY, error);
    if (!battle)
        return NULL;
    gboolean unmasked = forces && drop_disguises(campaign, battle);
    if (battle->secret == secret && !unmasked)
        return REJECT_NULL(error, "battle_secrecy_unchanged", battle->name, secret, forces);
    battle->secret = secret;
    battles_save(campaign->store, battle);
    return battle_veil_entries(campaign, battle, TRUE, error) ? battle : NULL;
}

gboolean campaign_disclose(Campaign *campaign, const char *what, gboolean secret, gboolean forces,
                           Disclosure *disclosure, GError **error)
{
    Id id = 0;
    *disclosure = (Disclosure){0};
    if (!entry_id_parse(what, &id, NULL))
        disclosure->battle = disclose_battle(campaign, what, secret, forces, error);
    else if (forces)
        return REJECT_AS(error, FAULT_USAGE, "forces_needs_battle", what, ABOUT("forces"));
    else
        disclosure->entered = disclose_entry(campaign, id, secret, error);
    return disclosure->battle || disclosure->entered;
}
