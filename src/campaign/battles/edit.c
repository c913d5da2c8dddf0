#include "campaign/battles/edit.h"

#include "campaign/battles/fortune_changes.h"
#include "campaign/battles/participants.h"
#include "campaign/internal/battle.h"
#include "campaign/internal/lookup.h"
#include "campaign/internal/today.h"
#include "store/battles.h"
#include "store/fights.h"

#include <string.h>

/* A leader who is in the battle already follows a correction only if he shared the old result. */
static gboolean stays_as_he_is(const Battle *battle, const Entrant *entrant)
{
    const Participant *leader = battle_participant(battle, entrant->sheet->id);
    if (!entrant->brought_by || !leader)
        return FALSE;
    const Participant *follower = battle_participant(battle, entrant->brought_by->id);
    return !follower || follower->result != leader->result || (int)leader->result == entrant->group;
}

/* Gives a side its result, and the other side the opposite one. */
static gboolean give_side_result(Battle *battle, Side side, Result result, GError **error)
{
    static const Result opposite[RESULT_COUNT] = {RESULT_LOSS, RESULT_WIN, RESULT_DRAW};
    gboolean has_sides = FALSE;
    FOR_EACH (Participant, participant, battle->participants) {
        has_sides |= participant->side != SIDE_UNKNOWN;
        if (participant->side != SIDE_UNKNOWN)
            participant->result = participant->side == side ? result : opposite[result];
    }
    return has_sides ||
           REFUSE(error,
                  "%s has no known sides; give names, or `muster battle edit` its --attacker first",
                  battle->name);
}

static gboolean lists_foe(const char *foes, const Entrant *entrant)
{
    if (!foes || !entrant->foe)
        return FALSE;
    g_autofree char *listed = g_strdup_printf(", %s, ", foes);
    g_autofree char *foe = g_strdup_printf(", %s, ", entrant->foe);
    return strstr(listed, foe) != NULL;
}

static gboolean give_results(Campaign *campaign, Battle *battle, const BattleForm *form,
                             GError **error)
{
    GPtrArray *namings = arena_list(campaign->arena);
    FOR_EACH (Naming, naming, form->namings) {
        Side side = keyword_find(SIDES, naming->text);
        if (side == SIDE_UNKNOWN)
            g_ptr_array_add(namings, naming);
        else if (!give_side_result(battle, side, (Result)naming->group, error))
            return FALSE;
    }

    Invitation invitation = {namings, form->without, date_upper(battle->date),
                             .create = form->create};
    const GPtrArray *entrants = participants_gather(campaign, &invitation, error);
    if (!entrants)
        return FALSE;
    GPtrArray *changed = arena_list(campaign->arena);
    GPtrArray *foes = arena_list(campaign->arena);
    FOR_EACH (Entrant, entrant, entrants) {
        if (!lists_foe(battle->foe, entrant))
            g_ptr_array_add(foes, entrant);
        if (!entrant->foe && !stays_as_he_is(battle, entrant))
            g_ptr_array_add(changed, entrant);
    }
    participants_add_foes(campaign, battle, foes);
    FOR_EACH (const Entrant, entrant, changed) {
        if (entrant->brought_by && battle_participant(battle, entrant->sheet->id))
            campaign_tell(campaign, "The result of %s changes with that of %s.",
                          entrant->sheet->name, entrant->brought_by->name);
        else
            participant_tell_brought(campaign, entrant);
        battle_give_result(campaign, battle, entrant->sheet->id, entrant->sheet->name,
                           (Result)entrant->group);
    }
    return TRUE;
}

/* The participants whom `namings` stand for, of Participant, with the leaders of any followers
 * if `with_leaders`. */
static GPtrArray *find_participants(Campaign *campaign, const Battle *battle,
                                    const GPtrArray *namings, gboolean with_leaders, GError **error)
{
    Invitation invitation = {namings, .on = date_upper(battle->date)};
    const GPtrArray *entrants = participants_gather(campaign, &invitation, error);
    if (!entrants)
        return NULL;
    GPtrArray *found = arena_list(campaign->arena);
    FOR_EACH (const Entrant, entrant, entrants) {
        Participant *participant = battle_participant(battle, entrant->sheet->id);
        if (entrant->foe && !with_leaders)
            return REFUSE_NULL(error, "%s is only the battle's foe, which --foe changes",
                               entrant->foe);
        if (!participant && !entrant->foe && !entrant->brought_by && !entrant->in_party)
            return REFUSE_NULL(error, "%s has no result in %s; --won, --lost or --drew gives one",
                               entrant->sheet->name, battle->name);
        if (participant &&
            (!entrant->brought_by || (with_leaders && participant->result == RESULT_DRAW)))
            g_ptr_array_add(found, participant);
    }
    return found;
}

/* Those who won or lost together were on one side. */
static gboolean give_sides(Campaign *campaign, Battle *battle, const BattleForm *form,
                           GError **error)
{
    if (form->attackers->len == 0)
        return TRUE;
    const GPtrArray *attackers = find_participants(campaign, battle, form->attackers, TRUE, error);
    if (!attackers)
        return FALSE;
    FOR_EACH (Participant, participant, battle->participants) {
        participant->side = SIDE_DEFENDER;
        FOR_EACH (const Participant, attacker, attackers)
            if (attacker == participant ||
                (attacker->result == participant->result && attacker->result != RESULT_DRAW))
                participant->side = SIDE_ATTACKER;
    }
    return TRUE;
}

static gboolean drop(Campaign *campaign, Battle *battle, const BattleForm *form, GError **error)
{
    const GPtrArray *dropped = find_participants(campaign, battle, form->dropped, FALSE, error);
    if (!dropped)
        return FALSE;
    FOR_EACH (Participant, participant, dropped)
        g_ptr_array_remove(battle->participants, participant);
    return TRUE;
}

static gboolean move_before(Campaign *campaign, const Battle *battle, const char *name,
                            GError **error)
{
    const Battle *other = lookup_battle(campaign, name, MATCH_ANY, error);
    if (!other)
        return FALSE;
    if (other->number == battle->number)
        return REFUSE(error, "%s cannot come before itself", battle->name);
    if (other->date != battle->date)
        return REFUSE(
            error,
            "--before orders the battles of one date, and %s (%s) and %s (%s) differ; use --date",
            battle->name, campaign_day(campaign, battle->date), other->name,
            campaign_day(campaign, other->date));
    battles_reorder(campaign->store, battle, other);
    return TRUE;
}

static void warn_of_split_side(Campaign *campaign, const Battle *battle)
{
    FOR_EACH (const Participant, one, battle->participants) {
        FOR_EACH (const Participant, other, battle->participants) {
            if (one->side != SIDE_UNKNOWN && one->side == other->side &&
                one->result == RESULT_WIN && other->result == RESULT_LOSS) {
                campaign_warn(campaign,
                              "%s won and %s lost, both as %ss; `muster battle edit %d --won "
                              "attacker|defender` sets whole sides",
                              one->name, other->name, SIDES[one->side], battle->number);
                return;
            }
        }
    }
}

/* Applies the rest of the form, saves, and announces what that does to anyone's fortune. */
static Battle *save(Campaign *campaign, Battle *battle, const BattleForm *form, GError **error)
{
    GPtrArray *noted = arena_list(campaign->arena);
    fortune_note_battle(campaign, noted, battle);
    if (!drop(campaign, battle, form, error) || !give_results(campaign, battle, form, error) ||
        !give_sides(campaign, battle, form, error))
        return NULL;
    fortune_note_battle(campaign, noted, battle);
    battles_save(campaign->store, battle);
    warn_of_split_side(campaign, battle);
    if (form->before && !move_before(campaign, battle, form->before, error))
        return NULL;
    fortune_tell_changes(campaign, noted);
    return battle;
}

Battle *campaign_record(Campaign *campaign, const BattleForm *form, GError **error)
{
    Battle *battle = battle_start(campaign, form, error);
    return battle ? save(campaign, battle, form, error) : NULL;
}

static void tell_what_stays(Campaign *campaign, const Battle *battle)
{
    if (fights_events(campaign->store, battle->number)->len)
        campaign_tell(campaign, "It was fought at the table: its casualties stay on the roster, "
                                "and its checks stay as they were rolled.");
}

Battle *campaign_correct(Campaign *campaign, const char *name, const BattleForm *form,
                         GError **error)
{
    Battle *battle = lookup_battle(campaign, name, MATCH_ANY, error);
    if (!battle)
        return NULL;
    gboolean open = fights_open_battle(campaign->store) == battle->number;
    if (open && (form->namings->len || form->attackers->len || form->dropped->len))
        return REFUSE_NULL(error, "%s is still being fought; `muster end` gives the results",
                           battle->name);
    if (form->without->len && form->namings->len == 0)
        return REFUSE_NULL(
            error, "--without only keeps someone from being brought; --drop takes them out");
    battle_describe(battle, form);
    if (form->date != UNDATED)
        battle->date = form->date;
    if (!today_reach(campaign, battle->date, error) || !save(campaign, battle, form, error))
        return NULL;
    if (!open)
        tell_what_stays(campaign, battle);
    return battle;
}

Battle *campaign_erase(Campaign *campaign, const char *name, GError **error)
{
    Battle *battle = lookup_battle(campaign, name, MATCH_EXACT, error);
    if (!battle)
        return NULL;
    if (fights_open_battle(campaign->store) == battle->number)
        return REFUSE_NULL(error, "%s is still being fought; `muster end --abandon` drops it",
                           battle->name);
    GPtrArray *noted = arena_list(campaign->arena);
    fortune_note_battle(campaign, noted, battle);
    tell_what_stays(campaign, battle);
    battles_remove(campaign->store, battle->number, FALSE);
    fortune_tell_changes(campaign, noted);
    return battle;
}

BattleStory *campaign_story(Campaign *campaign, const char *name, GError **error)
{
    Battle *battle = lookup_battle(campaign, name, MATCH_ANY, error);
    if (!battle)
        return NULL;
    BattleStory *story = ARENA_NEW(campaign->arena, BattleStory);
    *story = (BattleStory){battle, fights_open_battle(campaign->store) == battle->number,
                           fights_events(campaign->store, battle->number)};
    return story;
}
