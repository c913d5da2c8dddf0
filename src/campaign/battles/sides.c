#include "campaign/battles/sides.h"

#include "campaign/context.h"
#include "campaign/ledger/postings.h"
#include "model/battle/sides.h"

/* The furthest up their chain of command who is in the battle too. */
static const Participant *commander(Campaign *campaign, const Battle *battle, GHashTable *by_id,
                                    const Participant *one)
{
    for (guint steps = 0; one->who && steps < battle->participants->len; steps++) {
        const Participant *above = g_hash_table_lookup(
            by_id,
            GINT_TO_POINTER(posting_on(campaign, one->who, date_upper(battle->date))->superior));
        if (!above)
            break;
        one = above;
    }
    return one;
}

static void name_each_side(Campaign *campaign, const Battle *battle, const GPtrArray *everyone,
                           GHashTable *parties)
{
    GHashTable *by_id = arena_table(campaign->arena, NULL, NULL);
    FOR_EACH (Participant, one, battle->participants)
        g_hash_table_insert(by_id, GINT_TO_POINTER(one->who), one);
    FOR_EACH (Participant, one, everyone) {
        if (one->side_name)
            continue;
        const Participant *top = commander(campaign, battle, by_id, one);
        const char *party =
            parties ? g_hash_table_lookup(parties, GINT_TO_POINTER(top->who)) : NULL;
        one->side_name = top->side_name ? top->side_name : party;
        if (!one->side_name)
            one->side_name = top->name;
    }
}

void sides_settle(Campaign *campaign, Battle *battle, GHashTable *parties)
{
    const GPtrArray *everyone = battle_everyone(campaign->arena, battle);
    gboolean untold = everyone->len > 1;
    FOR_EACH (const Participant, one, everyone)
        untold &= one->result == RESULT_DRAW && one->side == STANCE_UNKNOWN;
    if (untold && !battle_other_foe(campaign->arena, battle))
        name_each_side(campaign, battle, everyone, parties);
    battle_settle_sides(campaign->arena, battle);
    battle_settle_foe(campaign->arena, battle, battle->participants);
}
