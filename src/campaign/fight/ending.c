#include "campaign/fight/ending.h"

#include "campaign/battles/fortune_changes.h"
#include "campaign/internal/battle.h"
#include "campaign/internal/load.h"
#include "campaign/internal/lookup.h"
#include "campaign/internal/sheets.h"
#include "campaign/internal/wage_terms.h"
#include "store/battles.h"
#include "store/fights.h"
#include "store/sheets.h"

static Ending *ending_start(Campaign *campaign, GError **error)
{
    Ending *ending = ARENA_NEW(campaign->arena, Ending);
    *ending = (Ending){.fight = require_fight(campaign, error),
                       .winner = SIDE_UNKNOWN,
                       .broken = arena_list(campaign->arena)};
    return ending->fight ? ending : NULL;
}

/* A party stands for the first of its members who is in the battle. */
static const char *spokesman(Campaign *campaign, const Fight *fight, const char *name)
{
    const Listing *party = lookup_exact(campaign, name);
    const GPtrArray *members = sheets_party(campaign->store, party ? party->id : 0);
    FOR_EACH (const Sheet, member, members)
        if (fight_find(fight, member->id))
            return member->name;
    return name;
}

static gboolean find_winner(Campaign *campaign, Ending *ending, const char *name, GError **error)
{
    static Keyword plurals[] = {"attackers", "defenders", NULL};
    ending->winner = MAX(keyword_find(SIDES, name), keyword_find(plurals, name));
    if (ending->winner != SIDE_UNKNOWN)
        return TRUE;
    const Combatant *winner = lookup_combatant(
        campaign, ending->fight, spokesman(campaign, ending->fight, name), WANT_ANYONE, error);
    if (winner)
        ending->winner = winner->side;
    return winner != NULL;
}

static gboolean is_lost(const Sheet *person)
{
    return person->status == STATUS_DEAD || person->status == STATUS_CAPTURED;
}

static gboolean settle_person(Campaign *campaign, const Combatant *combatant, GError **error)
{
    Sheet *sheet = combatant->person->sheet;
    if (combatant->fall != FALL_DEAD && combatant->fall != FALL_CAPTURED)
        return TRUE;
    sheet->status = combatant->fall == FALL_DEAD ? STATUS_DEAD : STATUS_CAPTURED;
    sheets_save(campaign->store, sheet);
    campaign_tell(campaign, "%s is %s.", sheet->name, STATUSES[sheet->status]);
    return wage_terms_follow(campaign, sheet, UNDATED, error);
}

static void settle_strength(Campaign *campaign, const Combatant *force, Sheet *sheet)
{
    Arena *arena = campaign->arena;
    int before = sheet->size;
    sheet->size = CLAMP(before + force->reinforced - force->dead, 0, STRENGTH_MOST);
    /* The size that it fought at may have been set for this battle alone. */
    if (force->dead && sheet->size == 0 && combatant_size(force) > force->dead)
        campaign_warn(
            campaign,
            "%s fought as %s, but had only %s on the roster, so its dead leave nobody; if it was "
            "really that strong, `muster undo`, give `muster unit edit %s --size N`, and end again",
            sheet->name, number_text(arena, combatant_size(force)),
            number_text(arena, before + force->reinforced), campaign_quote(campaign, sheet->name));
    if (sheet->size == 0)
        sheet->status = STATUS_DISBANDED;
    GPtrArray *causes = arena_list(arena);
    if (force->dead)
        g_ptr_array_add(causes, count_text(arena, force->dead, "dead", "dead"));
    if (force->reinforced)
        g_ptr_array_add(causes, count_text(arena, force->reinforced, "joined", "joined"));
    if (force->wounded)
        g_ptr_array_add(causes,
                        count_text(arena, force->wounded, "wounded recovers", "wounded recover"));
    if (causes->len)
        campaign_tell(campaign, "%s: %s; %s.", sheet->name, text_join(arena, causes, 0),
                      sheet->size ? arena_printf(arena, "%s %s strong",
                                                 sheet->size == before ? "still" : "now",
                                                 number_text(arena, sheet->size))
                                  : "nobody is left, and the unit is disbanded");
}

/* The people have been settled, so their sheets say who is lost. */
static gboolean settle_unit(Campaign *campaign, const Fight *fight, const Combatant *force,
                            GError **error)
{
    Sheet *sheet = sheets_load(campaign->store, force->who);
    settle_strength(campaign, force, sheet);
    /* A base is rolled once in a follower's life, so a first one rolled in the battle stays. */
    if (sheet->base == UNKNOWN && sheet->morale_class == force->force->sheet->morale_class)
        sheet->base = force->force->sheet->base;
    const Combatant *successor = force_leader(fight, force);
    if (sheet->size && sheet->leader && is_lost(sheets_load(campaign->store, sheet->leader)) &&
        successor && successor->who && successor->person->sheet->status == STATUS_ACTIVE) {
        sheet->leader = successor->who;
        campaign_tell(campaign, "%s now leads %s.", successor->name, sheet->name);
    }
    sheets_save(campaign->store, sheet);
    return wage_terms_follow(campaign, sheet, UNDATED, error);
}

static gboolean settle_roster(Campaign *campaign, const Fight *fight, GError **error)
{
    FOR_EACH (const Combatant, person, fight->combatants)
        if (person->who && person->person && !settle_person(campaign, person, error))
            return FALSE;
    FOR_EACH (const Combatant, unit, fight->combatants)
        if (unit->who && unit->force && !unit->person && !settle_unit(campaign, fight, unit, error))
            return FALSE;
    FOR_EACH (const Combatant, person, fight->combatants)
        if (person->who && person->person && is_lost(person->person->sheet))
            roster_tell_leaderless(campaign, person->person->sheet);
    return TRUE;
}

Ending *campaign_end(Campaign *campaign, const char *winner, const BattleForm *form, GError **error)
{
    Ending *ending = ending_start(campaign, error);
    if (!ending || (winner && !find_winner(campaign, ending, winner, error)))
        return NULL;
    Battle *battle = ending->fight->battle;
    battle_describe(battle, form);
    FOR_EACH (Combatant, combatant, ending->fight->combatants) {
        Result result = combatant->side == ending->winner ? RESULT_WIN : RESULT_LOSS;
        if (combatant->who)
            battle_give_result(campaign, battle, combatant->who, combatant->name,
                               winner ? result : RESULT_DRAW)
                ->side = combatant->side;
        if (combatant->force && !combatant_down(combatant) && combatant->outlook.broken)
            g_ptr_array_add(ending->broken, combatant);
        if (combatant->outlook.due)
            campaign_tell(campaign, "The check that was due for %s lapses.", combatant->name);
    }
    GPtrArray *noted = arena_list(campaign->arena);
    fortune_note_battle(campaign, noted, battle);
    if (!settle_roster(campaign, ending->fight, error))
        return NULL;
    fights_close(campaign->store);
    battles_save(campaign->store, battle);
    fortune_tell_changes(campaign, noted);
    return ending;
}

Ending *campaign_abandon(Campaign *campaign, GError **error)
{
    Ending *ending = ending_start(campaign, error);
    if (!ending)
        return NULL;
    ending->abandoned = TRUE;
    fights_close(campaign->store);
    battles_remove(campaign->store, ending->fight->battle->number, TRUE);
    return ending;
}
