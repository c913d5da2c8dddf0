#include "campaign/fight/withdraw.h"

#include "campaign/battles/casualties.h"
#include "campaign/context.h"
#include "campaign/fight/turns.h"
#include "campaign/names/lookup.h"
#include "campaign/roster/load.h"
#include "model/battle/sides.h"
#include "store/battles.h"
#include "store/fights.h"

/* Of Combatant, each once. */
static GPtrArray *find_all(Campaign *campaign, const Fight *fight, const GPtrArray *names,
                           GError **error)
{
    GPtrArray *all = arena_list(campaign->arena);
    FOR_EACH (const char, name, names) {
        const GPtrArray *named = lookup_combatants(campaign, fight, name, error);
        if (!named)
            return NULL;
        FOR_EACH (Combatant, one, named)
            if (!g_ptr_array_find(all, one, NULL) && !(one->withdrawn && named->len > 1))
                g_ptr_array_add(all, one);
    }
    return all->len ? all : REJECT_NULL(error, "all_withdrawn_already");
}

Played *campaign_withdraw(Campaign *campaign, const GPtrArray *names, GError **error)
{
    Fight *fight = require_fight(campaign, error);
    const GPtrArray *leaving = fight ? find_all(campaign, fight, names, error) : NULL;
    if (!leaving)
        return NULL;
    Played *all = played_new(campaign->arena, fight);
    FOR_EACH (Combatant, one, leaving) {
        Move move = MOVE(MOVE_WITHDRAW);
        move.target = one;
        const Played *played = play_and_save(campaign, fight, &move, error);
        if (!played)
            return NULL;
        played_append(all, played);
    }
    return all;
}

static void erase(Campaign *campaign, const Fight *fight, const Combatant *one)
{
    Participant *own = NULL;
    FOR_EACH (Participant, group, fight->battle->groups) {
        own = group->seat == one->seat ? group : own;
        group->seat -= group->seat > one->seat;
    }
    if (own)
        battle_drop_group(campaign->arena, fight->battle, own);
    fights_erase(campaign->store, fight, one);
}

static int last_seat_first(const void *a, const void *b)
{
    return (*(Combatant *const *)b)->seat - (*(Combatant *const *)a)->seat;
}

Played *campaign_erase_combatants(Campaign *campaign, const GPtrArray *names, GError **error)
{
    Fight *fight = require_fight(campaign, error);
    GPtrArray *mistaken = fight ? find_all(campaign, fight, names, error) : NULL;
    if (!mistaken)
        return NULL;
    if (mistaken->len == fight->combatants->len)
        return REJECT_NULL(error, "leave_nobody_battle", SUGGEST("end", {"abandon", ""}));
    Played *played = played_new(campaign->arena, NULL);
    FOR_EACH (const Combatant, one, mistaken) {
        const Combatant *leader = one->force ? force_leader(fight, one) : NULL;
        Event *event = ARENA_NEW(campaign->arena, Event);
        *event = (Event){EVENT_HINT,
                         .notice = NOTICE_NEW(campaign->arena, "taken_out_battle", one->name)};
        g_ptr_array_add(played->events, event);
        if (leader && !g_ptr_array_find(mistaken, leader, NULL))
            campaign_tell(campaign, "led_still_battle", leader->name, one->name);
    }
    /* Erasing moves the later seats up. */
    g_ptr_array_sort(mistaken, last_seat_first);
    FOR_EACH (const Combatant, one, mistaken) {
        if (one->who && !casualties_strike(campaign, fight->battle->number, one->who, error))
            return NULL;
        erase(campaign, fight, one);
    }
    battles_save(campaign->store, fight->battle);
    played->fight = require_fight(campaign, error);
    if (!played->fight)
        return NULL;
    play_settle_foe(campaign, played->fight);
    return played;
}
