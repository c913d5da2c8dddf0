#include "campaign/fight/hits.h"

#include "campaign/fight/turns.h"
#include "campaign/names/lookup.h"
#include "campaign/roster/load.h"
#include "model/battle/hit.h"

/* A person's loss is a fall. */
static gboolean make_fall(Move *move, GError **error)
{
    int lost = 0;
    for (int loss = 0; loss < LOSS_COUNT; loss++) {
        lost += move->losses[loss];
        move->fall = move->losses[loss] && loss < FALL_COUNT ? (Fall)loss : move->fall;
    }
    move->kind = MOVE_FALL;
    if (lost > 1)
        return REJECT(error, "one_person_cannot_take", move->target->name, lost);
    return !move->losses[LOSS_FLED] ||
           REJECT(error, "person_cannot_flee", move->target->name, SUGGEST_BARE("withdraw"));
}

static Move *move_for(Campaign *campaign, const Fight *fight, const Hit *hit, GError **error)
{
    Move *move = ARENA_NEW(campaign->arena, Move);
    *move = (Move)MOVE(MOVE_HIT);
    memcpy(move->losses, hit->losses, sizeof move->losses);
    move->target = lookup_combatant(
        campaign, fight, hit->name,
        lookup_fits(campaign, fight, hit->name, WANT_FORCE) ? WANT_FORCE : WANT_ANYONE, error);
    return move->target && (!move->target->person || make_fall(move, error)) ? move : NULL;
}

Played *campaign_hit(Campaign *campaign, const GPtrArray *hits, gboolean next, GError **error)
{
    Fight *fight = require_fight(campaign, error);
    if (!fight)
        return NULL;
    Move *first = NULL;
    Move **last = &first;
    FOR_EACH (const Hit, hit, hits) {
        *last = move_for(campaign, fight, hit, error);
        if (!*last)
            return NULL;
        last = &(*last)->also;
    }
    Played *played = play_and_save(campaign, fight, first, error);
    if (!played || !next)
        return played;
    const Played *turned = play_and_save(campaign, fight, &(Move)MOVE(MOVE_NEXT), error);
    if (turned)
        played_append(played, turned);
    return turned ? played : NULL;
}
