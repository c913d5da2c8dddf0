#include "campaign/screen/sight.h"

#include "campaign/context.h"
#include "campaign/ledger/postings.h"
#include "campaign/players/view.h"
#include "store/battles.h"
#include "store/names.h"
#include "store/players.h"
#include "store/sheets.h"

enum { MOST_MEMORIES = 8 };

static Glimpse *glimpse_new(Arena *arena, const char *name, gboolean is_ours)
{
    Glimpse *glimpse = ARENA_NEW(arena, Glimpse);
    *glimpse = (Glimpse){name, .is_ours = is_ours, .standing = UNKNOWN, .size = UNKNOWN};
    return glimpse;
}

static Glimpse *glimpse_of(Campaign *campaign, const Combatant *one)
{
    Glimpse *glimpse = glimpse_new(campaign->arena, one->name,
                                   one->who && posting_is_players(campaign, one->who, DATE_END));
    if (one->force) {
        glimpse->bearing = one->outlook.state.id;
        glimpse->tone = one->outlook.state.tone;
    }
    if (combatant_down(one) || one->withdrawn) {
        glimpse->bearing = combatant_fate(one);
        glimpse->tone = combatant_down(one) ? TONE_BAD : TONE_PLAIN;
    }
    if (glimpse->is_ours && !one->person) {
        glimpse->standing = combatant_standing(one);
        glimpse->size = combatant_size(one);
    }
    return glimpse;
}

static void see_field(Campaign *campaign, Sight *sight, const Fight *fight)
{
    sight->battle = fight->battle->name;
    sight->round = fight->round;
    FOR_EACH (const Side, side, fight->sides) {
        Host *host = ARENA_NEW(campaign->arena, Host);
        *host = (Host){side->name, side->stance, arena_list(campaign->arena)};
        FOR_EACH (const Combatant, one, fight->combatants)
            if (one->side == side)
                g_ptr_array_add(host->glimpses, glimpse_of(campaign, one));
        g_ptr_array_add(sight->sides, host);
    }
}

static void see_ours(Campaign *campaign, Sight *sight)
{
    const GPtrArray *listings = names_all(campaign->store, SORT_FIGHTER);
    FOR_EACH (const Listing, listing, listings) {
        if (!listing->active || !posting_is_players(campaign, listing->id, DATE_END))
            continue;
        const Sheet *sheet = sheets_load(campaign->store, listing->id);
        Glimpse *glimpse = glimpse_new(campaign->arena, listing->name, TRUE);
        glimpse->place = sheet->place;
        if (listing->sort == SORT_UNIT) {
            glimpse->size = sheet->size;
            glimpse->standing = sheet->size - sheet->wounded;
        }
        g_ptr_array_add(sight->ours, glimpse);
    }
}

static Memory *recall(Arena *arena, const Battle *battle)
{
    Memory *memory = ARENA_NEW(arena, Memory);
    *memory = (Memory){battle->name, battle->date, arena_list(arena)};
    FOR_EACH (const Participant, one, battle->participants)
        if (one->result == RESULT_WIN)
            g_ptr_array_add(memory->winners, (char *)one->name);
    return memory;
}

Sight *campaign_sight(Campaign *campaign)
{
    Arena *arena = campaign->arena;
    Sight *sight = ARENA_NEW(arena, Sight);
    *sight = (Sight){
        .sides = arena_list(arena), .ours = arena_list(arena), .memories = arena_list(arena)};
    const GPtrArray *latest = players_latest_battles(campaign->store, MOST_MEMORIES);
    const Fight *fight = players_view(campaign, latest);
    if (fight) {
        see_field(campaign, sight, fight);
        return sight;
    }
    see_ours(campaign, sight);
    for (guint i = 0; i < latest->len; i++)
        g_ptr_array_add(
            sight->memories,
            recall(arena, battles_load(campaign->store, GPOINTER_TO_INT(latest->pdata[i]))));
    return sight;
}
