#include "rules/fight/set.h"

#include "base/error.h"
#include "rules/fight/sides.h"
#include "rules/morale/defaults.h"

gboolean play_new_leader(Turn *turn, const Move *move, GError **error)
{
    Combatant *force = move->target;
    const Combatant *leader = move->leader;
    if (leader == force)
        return REFUSE(error, "%s cannot be his own leader", force->name);
    if (leader && leader->side != force->side)
        return REFUSE(error, "%s is on the other side, and cannot lead %s", leader->name,
                      force->name);
    if (leader && leader->withdrawn)
        return REFUSE_ADVISING(error, ADVICE_REJOIN, "%s: withdrawn from the battle", leader->name);
    if (leader && leader->fall != FALL_NONE)
        return REFUSE(error, "%s is %s, and only someone standing can take command", leader->name,
                      FALLS[leader->fall]);
    Id id = leader ? combatant_person(leader) : 0;
    if (force->force->sheet->leader != id || move->kind == MOVE_SET)
        turn_tell(turn, EVENT_TOLD, force, "%s now leads %s.", leader ? leader->name : "Nobody",
                  force->name);
    force->force->sheet->leader = id;
    force_refresh(turn->fight, force);
    return TRUE;
}

static const char *field_word(Arena *arena, const Sheet *sheet, const Field *field)
{
    if (field->type == TYPE_SYSTEM)
        return sheet->system->id;
    int value = sheet_get(sheet, field);
    if (field->type == TYPE_SCORE && !sheet->system->book)
        return number_text(arena, sheet->base);
    if (value == (field->type == TYPE_SCORE ? NO_SCORE : UNKNOWN))
        return "none";
    if (field->type == TYPE_YES_NO)
        return value ? "yes" : "no";
    return field->words ? field->words[value] : number_text(arena, value);
}

static gboolean change_sheet(Turn *turn, Combatant *force, const Form *form, GError **error)
{
    Arena *arena = turn->table.arena;
    Sheet *sheet = force->force->sheet;
    const System *before = sheet->system;
    if (force->person && form->given[FIELD_SIZE])
        return REFUSE(error, "%s is one person, and has no size to set", force->name);
    if (!form_size(form, sheet->size, &sheet->size, error) || !form_apply(form, sheet, error))
        return FALSE;
    if (form->given[FIELD_SIZE] && combatant_standing(force) < 1)
        return REFUSE_ADVISING(error, ADVICE_HIT, "%s: that size leaves nobody standing",
                               force->name);
    if (combatant_size(force) > STRENGTH_MOST)
        return REFUSE(error, "%s: a force is at most 10,000,000 strong, reinforcements included",
                      force->name);

    GPtrArray *changes = arena_list(arena);
    for (const Field *field = FIELDS; field < FIELDS + FIELD_COUNT; field++)
        if (form->given[field - FIELDS] && field->type != TYPE_PERSON)
            g_ptr_array_add(changes, arena_printf(arena, "%s %s", field->name,
                                                  field_word(arena, sheet, field)));
    if (changes->len)
        turn_tell(turn, EVENT_TOLD, force, "%s: %s, for this battle.", force->name,
                  text_join(arena, changes, 0));

    /* A check called for under one system means nothing under another. */
    if (sheet->system != before || sheet->fearless)
        turn_cancel(force);
    circumstances_change_book(&force->circumstances, sheet->system->book);
    const Procedures *procedures = force_procedures(force);
    if (procedures->must_open(force, before) && !procedures->open(turn, force, FALSE, error))
        return FALSE;
    /* A henchman's loyalty may be tested in the battle, whichever system he fights under. */
    const Procedures *standing = standing_system(sheet)->procedures;
    if (force->person && standing->prepare)
        standing->prepare(arena, sheet, turn->table.dice);
    return TRUE;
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
    force_procedures(force)->react(turn, force, TRIGGER_CIRCUMSTANCES);
    return TRUE;
}

static gboolean correct_totals(Turn *turn, Combatant *force, const Move *move, GError **error)
{
    Arena *arena = turn->table.arena;
    GPtrArray *totals = arena_list(arena);
    for (int loss = 0; loss < LOSS_COUNT; loss++) {
        if (move->totals[loss] == UNKNOWN)
            continue;
        force->losses[loss] = move->totals[loss];
        g_ptr_array_add(totals, count_text(arena, move->totals[loss], LOSSES[loss], LOSSES[loss]));
    }
    if (totals->len == 0)
        return TRUE;
    if (force->person)
        return REFUSE_ADVISING(error, ADVICE_FALL, "%s is one person, and has no totals to correct",
                               force->name);
    if (combatant_standing(force) < 0)
        return REFUSE(error, "%s: those totals come to %s, and there are only %s of them",
                      force->name,
                      number_text(arena, combatant_size(force) - combatant_standing(force)),
                      number_text(arena, combatant_size(force)));
    turn_tell(turn, EVENT_TOLD, force, "%s: corrected to %s; %s of %s standing.", force->name,
              text_join(arena, totals, 0), number_text(arena, combatant_standing(force)),
              number_text(arena, combatant_size(force)));
    return TRUE;
}

/* A greater share of casualties is tested as a hit is. */
static void test_share(Turn *turn, Combatant *force, const Situation *before)
{
    Situation now = force_situation(force);
    turn->fight->blow_struck |= now.casualties > before->casualties;
    if (combatant_down(force))
        turn_cancel(force);
    if ((gint64)now.casualties * before->size > (gint64)before->casualties * now.size)
        force_procedures(force)->react(turn, force, TRIGGER_LOSSES);
    else if (now.casualties < before->casualties)
        force_procedures(force)->react(turn, force, TRIGGER_CORRECTED);
    if (now.dead != before->dead)
        force_procedures(force)->react(turn, force, TRIGGER_DEATH);
}

static void change_disguise(Turn *turn, Combatant *one, const Move *move)
{
    if (move->hidden == UNKNOWN && !move->seen_as)
        return;
    one->disguise.hidden = move->hidden == TRUE;
    if (move->seen_as)
        one->disguise.seen_as = *move->seen_as ? move->seen_as : NULL;
    if (one->disguise.hidden)
        turn_tell(turn, EVENT_TOLD, one, "The players do not see %s.", one->name);
    else if (one->disguise.seen_as)
        turn_tell(turn, EVENT_TOLD, one, "The players see %s as \"%s\".", one->name,
                  one->disguise.seen_as);
    else
        turn_tell(turn, EVENT_TOLD, one, "The players see %s.", one->name);
}

gboolean play_set(Turn *turn, const Move *move, GError **error)
{
    Combatant *force = move->target;
    if (move->side && !play_new_side(turn, force, move->side, error))
        return FALSE;
    change_disguise(turn, force, move);
    if (!force->force)
        return TRUE;
    Situation before = force_situation(force);
    if ((move->changes_leader && !play_new_leader(turn, move, error)) ||
        (move->form && !change_sheet(turn, force, move->form, error)) ||
        !correct_totals(turn, force, move, error) ||
        !change_circumstances(turn, force, move, error))
        return FALSE;
    test_share(turn, force, &before);
    if (move->sets_bonus) {
        force->bonus = move->bonus;
        int cap = force_system(force)->cap;
        turn_tell(turn, EVENT_TOLD, force, "%s: bonus %+d%s.", force->name, force->bonus,
                  cap && ABS(force->bonus) > cap
                      ? arena_printf(turn->table.arena,
                                     ", though a check counts no more than %+d of it",
                                     CLAMP(force->bonus, -cap, cap))
                      : "");
    }
    if (move->sets_score || move->state != UNKNOWN) {
        turn_cancel(force);
        if (!force_procedures(force)->override(turn, force, move, error))
            return FALSE;
    }
    force_procedures(force)->react(turn, force, TRIGGER_CHANGED);
    return TRUE;
}
