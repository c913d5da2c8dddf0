#include "campaign/roster/merge.h"

#include "campaign/battles/fortune_changes.h"
#include "campaign/names/lookup.h"
#include "campaign/roster/profile.h"
#include "store/battles.h"
#include "store/history.h"
#include "store/sheets.h"

static gboolean hand_over(Campaign *campaign, Id number, const Sheet *from, const Sheet *to,
                          GError **error)
{
    Battle *battle = battles_load(campaign->store, number);
    Participant *part = battle_participant(battle, from->id);
    const Participant *already = battle_participant(battle, to->id);
    if (!part)
        return campaign_sound(campaign, error);
    if (already && already->result != part->result)
        return REJECT(error, "different_results", from->name, to->name, battle->name,
                      battle->number, SUGGEST_BARE("battle edit"));
    if (already)
        g_ptr_array_remove(battle->participants, part);
    part->who = to->id;
    battles_save(campaign->store, battle);
    return TRUE;
}

Profile *campaign_merge(Campaign *campaign, const char *duplicate, const char *person,
                        GError **error)
{
    const Sheet *from = lookup_sheet(campaign, duplicate, SORT_LEADER, MATCH_EXACT, error);
    Sheet *to = from ? lookup_sheet(campaign, person, SORT_PERSON, MATCH_ANY, error) : NULL;
    if (!to)
        return NULL;
    if (from->id == to->id)
        return REJECT_NULL(error, "both_names_mean", to->name);
    GPtrArray *noted = arena_list(campaign->arena);
    fortune_note_person(campaign, noted, to->id);
    const GPtrArray *battles =
        history_outcomes(campaign->store, from->id, DATE_END, TRUE, TRUE, -1);
    FOR_EACH (const Outcome, outcome, battles)
        if (!hand_over(campaign, outcome->battle, from, to, error))
            return NULL;
    const Notice *tie = sheets_tie(campaign->store, from->id);
    if (tie)
        return REJECT_NULL(error, "merge_can_move", from->name, tie);
    sheets_hand_over_commands(campaign->store, from->id, to->id);
    sheets_remove(campaign->store, from->id);
    campaign_tell(campaign, "removed_gains_battle", from->name, to->name, battles->len);
    fortune_tell_changes(campaign, noted);
    return profile_load(campaign, to, ROLE_LEADER, DATE_END);
}
