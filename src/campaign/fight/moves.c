#include "campaign/fight/moves.h"

#include "campaign/battles/participants.h"
#include "campaign/internal/battle.h"
#include "campaign/internal/load.h"
#include "campaign/internal/lookup.h"
#include "campaign/internal/play.h"
#include "campaign/internal/sheets.h"
#include "store/battles.h"
#include "store/fights.h"
#include "store/sheets.h"

/* `leaders` is as for load_follower_among. */
static Combatant *combatant_of(Campaign *campaign, const Fight *fight, Sheet *sheet, Side side,
                               GHashTable *leaders)
{
    Date on = fight->battle->date;
    Combatant *combatant = combatant_new(campaign->arena, side, sheet->id, sheet->name);
    if (sheet->kind == KIND_PERSON)
        combatant->person = load_leader(campaign, sheet, on);
    if (!sheet->id && sheet->kind == KIND_UNIT) {
        combatant->force = ARENA_NEW(campaign->arena, Follower);
        combatant->force->sheet = sheet;
    } else if (sheet->kind == KIND_UNIT || load_service(campaign, sheet->id, DATE_END).liege) {
        combatant->force = load_follower_among(campaign, sheet, DATE_END, leaders);
        combatant->force->sheet->id = 0;
        combatant->force->sheet->notes = NULL;
    }
    return combatant;
}

static Played *seat(Campaign *campaign, Fight *fight, const BattleForm *form, gboolean roll_opening,
                    GError **error)
{
    Invitation invitation = {form->namings, form->without, DATE_END, .active_only = TRUE,
                             .fight = fight};
    const GPtrArray *entrants = participants_gather(campaign, &invitation, error);
    if (!entrants)
        return NULL;
    Move move = MOVE(MOVE_JOIN);
    move.roll_opening = roll_opening;
    move.arrivals = arena_list(campaign->arena);
    int sides = 0;
    GHashTable *leaders = arena_table(campaign->arena, NULL, NULL);
    FOR_EACH (const Entrant, entrant, entrants) {
        g_ptr_array_add(move.arrivals,
                        combatant_of(campaign, fight, entrant->sheet, entrant->group, leaders));
        participant_tell_brought(campaign, entrant);
        sides |= BIT(entrant->group);
    }
    if (fight->combatants->len == 0 && sides != (BIT(SIDE_ATTACKER) | BIT(SIDE_DEFENDER)))
        return REFUSE_NULL(error, "that leaves one side with nobody on it");
    if (entrants->len == 0)
        return REFUSE_NULL(error, "they are all in the battle already");
    participants_add_foes(campaign, fight->battle, entrants);
    battles_save(campaign->store, fight->battle);
    return play_and_save(campaign, fight, &move, error);
}

Played *campaign_fight(Campaign *campaign, const BattleForm *form, gboolean roll_opening,
                       GError **error)
{
    Id open = fights_open_battle(campaign->store);
    if (open)
        return REFUSE_NULL(error,
                           "%s is still open, and one battle is open at a time; `muster end` "
                           "finishes it",
                           battles_load(campaign->store, open)->name);
    Battle *battle = battle_start(campaign, form, error);
    return battle ? seat(campaign, fight_new(campaign->arena, battle), form, roll_opening, error)
                  : NULL;
}

Played *campaign_join(Campaign *campaign, const BattleForm *form, gboolean roll_opening,
                      GError **error)
{
    Fight *fight = require_fight(campaign, error);
    return fight ? seat(campaign, fight, form, roll_opening, error) : NULL;
}

static void bring_leader(Campaign *campaign, Move *move, Combatant *leader)
{
    move->leader = leader;
    move->arrivals = arena_list(campaign->arena);
    g_ptr_array_add(move->arrivals, leader);
}

static gboolean find_leader(Campaign *campaign, const Fight *fight, Move *move, const char *name,
                            GError **error)
{
    Found found;
    if (!lookup_anywhere(campaign, fight, name, WANT_PERSON, MATCH_ACTIVE, &found, error))
        return FALSE;
    move->leader = found.combatant;
    if (found.sheet)
        bring_leader(campaign, move,
                     combatant_of(campaign, fight, found.sheet, move->target->side, NULL));
    return TRUE;
}

Played *campaign_move(Campaign *campaign, Move *move, const char *target, const char *leader,
                      GError **error)
{
    Fight *fight = require_fight(campaign, error);
    if (!fight)
        return NULL;
    Want want = move->kind == MOVE_FALL ? WANT_PERSON : WANT_FORCE;
    if (move->kind == MOVE_HEAL && move->count == UNKNOWN)
        want = WANT_ANYONE;
    move->target = target ? lookup_combatant(campaign, fight, target, want, error) : NULL;
    if (target && (!move->target || (leader && !find_leader(campaign, fight, move, leader, error))))
        return NULL;
    return play_and_save(campaign, fight, move, error);
}

Played *campaign_chief(Campaign *campaign, const char *force, const Form *form, GError **error)
{
    Fight *fight = require_fight(campaign, error);
    Move move = MOVE(MOVE_SET);
    move.changes_leader = TRUE;
    move.target = fight ? lookup_combatant(campaign, fight, force, WANT_FORCE, error) : NULL;
    if (!move.target)
        return NULL;
    Sheet *sheet = roster_blank(campaign, ROLE_CHIEF, form->text[FIELD_NAME]);
    if (lookup_exact(campaign, sheet->name) ||
        lookup_seated(campaign, fight->combatants, sheet->name))
        return REFUSE_NULL(error,
                           "the name %s is taken; choose another, or if you mean them, `muster set "
                           "%s --leader %s`",
                           sheet->name, campaign_quote(campaign, move.target->name),
                           campaign_quote(campaign, sheet->name));
    if (!form_apply(form, sheet, error))
        return NULL;
    bring_leader(campaign, &move, combatant_of(campaign, fight, sheet, move.target->side, NULL));
    sheets_save_unlisted(campaign->store, sheet);
    return play_and_save(campaign, fight, &move, error);
}

Fight *campaign_field(Campaign *campaign, GError **error)
{
    return require_fight(campaign, error);
}
