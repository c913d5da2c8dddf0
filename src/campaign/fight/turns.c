#include "campaign/fight/turns.h"

#include "campaign/roster/load.h"
#include "campaign/roster/sheets.h"
#include "campaign/service/loyalty.h"
#include "model/battle/sides.h"
#include "rules/fight/force.h"
#include "rules/fight/play.h"
#include "store/battles.h"
#include "store/events.h"
#include "store/fights.h"

static void save_event(Campaign *campaign, Fight *fight, const Move *move, Event *event)
{
    if (move->kind == MOVE_SPLIT && event->kind == EVENT_TOLD)
        event->entry = move->entry;
    Check *check = event->check;
    if (check) {
        check->who = fight_at(fight, event->seat)->who;
        /* Loyalty is tested as it stands today, however old the battle. */
        check->date = check_tests_loyalty(check) ? campaign->world->today : fight->battle->date;
        check->battle = fight->battle->number;
        check->battle_name = fight->battle->name;
        check->round = event->round;
        loyalty_keep_check(campaign, check);
        if (check->who && check->result.effects.loyalty) {
            fight_at(fight, event->seat)->force->service =
                load_service(campaign, check->who, DATE_END);
            fight_survey(campaign->arena, &campaign->world->settings, fight);
        }
    }
    if (event->kind != EVENT_HINT)
        events_add(campaign->store, fight->battle->number, event);
}

void play_settle_foe(Campaign *campaign, const Fight *fight)
{
    GPtrArray *roster = arena_list(campaign->arena);
    FOR_EACH (const Combatant, one, fight->combatants)
        if (one->who)
            participant_add(campaign->arena, roster,
                            (Participant){one->who, one->name, .side_name = one->side->name});
    FOR_EACH (Participant, group, fight->battle->groups) {
        const Combatant *force = fight_group(fight, group);
        if (!force)
            continue;
        group->side = force->side->stance;
        group->side_name = force->side->name;
    }
    battle_settle_foe(campaign->arena, fight->battle, roster);
    battles_save(campaign->store, fight->battle);
}

Combatant *play_combatant(Campaign *campaign, const Fight *fight, Sheet *sheet, Side *side,
                          GHashTable *leaders)
{
    Combatant *combatant = combatant_new(campaign->arena, side, sheet->id, sheet->name);
    if (sheet->kind == KIND_PERSON)
        combatant->person = load_leader(campaign, sheet, fight->battle->date);
    if (!sheet->id && sheet->kind == KIND_UNIT) {
        combatant->force = ARENA_NEW(campaign->arena, Follower);
        combatant->force->sheet = sheet;
    } else if (sheet->kind == KIND_UNIT || load_service(campaign, sheet->id, DATE_END).liege) {
        combatant->force = load_follower_among(campaign, sheet, DATE_END, leaders);
        Sheet *copy = combatant->force->sheet;
        copy->size = sheet->kind == KIND_UNIT ? sheet_fit(sheet) : 0;
        copy->id = copy->employer = copy->wounded = 0;
        copy->notes = NULL;
    }
    return combatant;
}

Played *play_and_save(Campaign *campaign, Fight *fight, const Move *move, GError **error)
{
    const Settings *settings = &campaign->world->settings;
    Table table = {campaign->arena, settings, campaign->dice,
                   campaign->hold || settings_get(settings, SET_DICE) == DICE_TABLE};
    guint present = fight->combatants->len;
    Played *played = fight_play(&table, fight, move, error);
    if (!played)
        return NULL;
    if (move->kind == MOVE_JOIN || move->side || (move->arrivals && move->arrivals->len))
        play_settle_foe(campaign, fight);
    if (move->form)
        roster_warn_of_idle_fields(campaign,
                                   move->target->force ? move->target->force->sheet
                                                       : move->target->person->sheet,
                                   move->form);
    fights_save(campaign->store, fight);
    for (guint seat = present; seat < fight->combatants->len; seat++) {
        const Combatant *arrival = fight->combatants->pdata[seat];
        if (arrival->who && !arrival->person)
            fights_add_sighting(campaign->store, fight->battle->number, arrival->who);
    }
    FOR_EACH (Event, event, played->events)
        save_event(campaign, fight, move, event);
    return played;
}

void play_for_each(Arena *arena, Move *move, const GPtrArray *forces)
{
    FOR_EACH (Combatant, force, forces) {
        if (force_at > 0) {
            move = move->also = arena_keep(arena, g_memdup2(move, sizeof *move));
            move->arrivals = NULL;
        }
        move->target = force;
    }
}
