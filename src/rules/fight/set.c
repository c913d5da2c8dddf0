/* The move that changes a force for the rest of the battle. */
#include "base/error.h"
#include "rules/fight/turn.h"
#include "rules/morale/classic.h"

gboolean play_new_leader(Turn *turn, const Move *move, GError **error)
{
    Combatant *force = move->target;
    const Combatant *leader = move->leader;
    if (leader == force)
        return REFUSE(error, "%s cannot be his own leader", force->name);
    if (leader && leader->side != force->side)
        return REFUSE(error, "%s is on the other side, and cannot lead %s", leader->name,
                      force->name);
    if (leader && leader->fall != FALL_NONE)
        return REFUSE(error, "%s is %s, and only someone standing can take command", leader->name,
                      FALLS[leader->fall]);
    Id id = leader ? combatant_person(leader) : 0;
    if (force->force->sheet->leader != id || move->kind == MOVE_SET)
        turn_tell(turn, EVENT_TOLD, force, "%s now leads %s.", leader ? leader->name : "Nobody",
                  force->name);
    force->force->sheet->leader = id;
    turn_survey(turn);
    return TRUE;
}

static gboolean change_sheet(Turn *turn, Combatant *force, const Form *form, GError **error)
{
    Arena *arena = turn->table.arena;
    Sheet *sheet = force->force->sheet;
    const Sheet before = *sheet;
    if (force->person && form->given[FIELD_SIZE])
        return REFUSE(error, "%s is one person, and has no size to set", force->name);
    if (!form_apply(form, sheet, error))
        return FALSE;
    if (form->given[FIELD_SIZE] && combatant_standing(force) < 1)
        return REFUSE(error, "%s: that size leaves nobody standing; `muster hit` records losses",
                      force->name);
    if (combatant_size(force) > STRENGTH_MOST)
        return REFUSE(error, "%s: a force is at most 10,000,000 strong, reinforcements included",
                      force->name);

    GPtrArray *changes = arena_list(arena);
    for (const Field *field = FIELDS; field < FIELDS + FIELD_COUNT; field++) {
        if (!form->given[field - FIELDS] || field->type == TYPE_PERSON)
            continue;
        int value = sheet_get(sheet, field);
        const char *word =
            field->words ? keyword_text(field->words, value) : number_text(arena, value);
        if (field->type == TYPE_YES_NO)
            word = value ? "yes" : "no";
        g_ptr_array_add(
            changes, arena_printf(arena, "%s %s", field->name, value == UNKNOWN ? "none" : word));
    }
    if (changes->len)
        turn_tell(turn, EVENT_TOLD, force, "%s: %s, for this battle.", force->name,
                  text_join(arena, changes, 0));

    /* A check called for under one system means nothing under the other. */
    if (sheet->rules != before.rules)
        turn_cancel(force);
    gboolean opens = sheet->rules == SYSTEM_D20
                         ? force->opening_die == 0
                         : sheet->rules != before.rules || sheet->base == UNKNOWN;
    if (force->person && sheet->base == UNKNOWN && !opens)
        classic_roll_base(sheet, turn->table.dice);
    return !opens || turn_open(turn, force, FALSE, error);
}

static gboolean change_circumstances(Turn *turn, Combatant *force, const Move *move, GError **error)
{
    Arena *arena = turn->table.arena;
    if (!move->add && !move->clear)
        return TRUE;
    if ((move->clear && !circumstances_remove(&force->circumstances, move->clear, error)) ||
        (move->add && !circumstances_add(&force->circumstances, move->add, error)))
        return FALSE;
    const GPtrArray *list = circumstances_list(arena, &force->circumstances);
    turn_tell(turn, EVENT_TOLD, force, "%s: %s.", force->name,
              list->len ? text_join(arena, list, 0) : "no circumstances");
    if (force_rules(force) == SYSTEM_CLASSIC &&
        (force->circumstances.set & ~BIT(CIRCUMSTANCE_NO_RETREAT)))
        turn_tell(turn, EVENT_HINT, force,
                  "Of the circumstances only no-retreat counts under the classic rules; --bonus "
                  "changes the morale number.");
    return TRUE;
}

static gboolean override(Turn *turn, Combatant *force, const Move *move, GError **error)
{
    gboolean d20 = force_rules(force) == SYSTEM_D20;
    if (d20 ? move->state != UNKNOWN : move->sets_score)
        return REFUSE(error, "%s plays %s, where the override is %s", force->name,
                      SYSTEMS[force_rules(force)], d20 ? "--score" : "--state");
    if (!move->sets_score && move->state == UNKNOWN)
        return TRUE;
    turn_cancel(force);
    if (d20) {
        force->score = move->score;
        force->opening_fixed = TRUE;
        turn_tell(turn, EVENT_SCORE, force, "%s: the GM sets the score to %d, %s.", force->name,
                  force->score, combatant_mood(force))
            ->value = force->score;
    } else {
        force->state = (State)move->state;
        turn_tell(turn, EVENT_TOLD, force, "%s: the GM sets the state to %s.", force->name,
                  combatant_mood(force));
    }
    return TRUE;
}

gboolean play_set(Turn *turn, const Move *move, GError **error)
{
    Combatant *force = move->target;
    if ((move->changes_leader && !play_new_leader(turn, move, error)) ||
        (move->form && !change_sheet(turn, force, move->form, error)) ||
        !change_circumstances(turn, force, move, error))
        return FALSE;
    if (move->sets_bonus) {
        force->bonus = move->bonus;
        turn_tell(turn, EVENT_TOLD, force, "%s: bonus %+d.", force->name, force->bonus);
    }
    if (!override(turn, force, move, error))
        return FALSE;
    turn_reopen(turn, force);
    return TRUE;
}
