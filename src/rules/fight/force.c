#include "rules/fight/force.h"

#include "base/error.h"
#include "rules/morale/classic.h"
#include "rules/morale/d20.h"

System force_rules(const Combatant *force)
{
    return (System)force->force->sheet->rules;
}

Combatant *force_leader(const Fight *fight, const Combatant *force)
{
    Id leader = force->force->sheet->leader;
    FOR_EACH (Combatant, other, fight->combatants)
        if (leader && combatant_person(other) == leader && other->side == force->side)
            return other;
    return NULL;
}

Situation force_situation(const Fight *fight, const Combatant *force)
{
    Situation situation = {.circumstances = force->circumstances,
                           .stance = force->side,
                           .condition = condition_of(force->score),
                           .bonus = force->bonus};
    FOR_EACH (const Combatant, other, fight->combatants) {
        if (force->person ? other->person && other->side == force->side : other == force) {
            situation.size += combatant_size(other);
            situation.casualties += combatant_size(other) - combatant_standing(other);
        }
    }
    return situation;
}

const char *force_exemption(Arena *arena, const Fight *fight, const Combatant *force)
{
    if (combatant_standing(force) == 0)
        return "down";
    if (force_rules(force) == SYSTEM_D20)
        return condition_of(force->score) == CONDITION_PANICKED ? "panicked" : NULL;
    if (force->state != STATE_FIGHTING)
        return force->state == STATE_LAST_STAND ? "making a last stand" : STATES[force->state];
    if (fight->round <= force->immune_through)
        return arena_printf(arena, "immune through round %d", force->immune_through);
    return NULL;
}

gboolean force_cornered(const Combatant *force)
{
    return force_rules(force) == SYSTEM_CLASSIC && force->state == STATE_FLEEING &&
           (force->circumstances.set & BIT(CIRCUMSTANCE_NO_RETREAT)) && force->owed->len == 0 &&
           combatant_standing(force) > 0;
}

gboolean force_owes_check(const Combatant *force)
{
    return force->owed->len > 0 || force_cornered(force);
}

static gboolean classic_may_rally(const Combatant *force, int distance, gboolean outcome_stated,
                                  GError **error)
{
    const Sheet *leader = force->force->leader->sheet;
    gboolean has_skill = outcome_stated || leader->rally_skill != UNKNOWN;
    if (leader->charisma == UNKNOWN && (!has_skill || distance != UNKNOWN))
        return REFUSE(error,
                      "a classic rally needs the leader's CHA, and %s has none; give it with --cha "
                      "on `muster leader edit` or `muster chief`",
                      leader->name);
    if (distance > leader->charisma)
        return REFUSE(
            error,
            "%s is %d feet away, and a rally reaches only as many feet as the leader's CHA, %d",
            leader->name, distance, leader->charisma);
    return TRUE;
}

gboolean force_may_rally(const Combatant *force, int distance, gboolean outcome_stated,
                         GError **error)
{
    const Follower *follower = force->force;
    gboolean d20 = force_rules(force) == SYSTEM_D20;
    if (combatant_standing(force) == 0)
        return REFUSE(error, "%s: down, with nobody standing to rally", force->name);
    if (d20 && condition_of(force->score) == CONDITION_PANICKED)
        return REFUSE(error, "%s: panicked, and the panicked cannot be rallied", force->name);
    if (force_owes_check(force))
        return REFUSE(error,
                      "%s: a check is owed, and it comes before any rally; `muster check` rolls it",
                      force->name);
    if (!d20 && force->state != STATE_FLEEING)
        return REFUSE(error, "%s: %s, and under the classic rules only the fleeing are rallied",
                      force->name, STATES[force->state]);
    if (!follower->leader)
        return REFUSE(error,
                      "%s: a rally needs a standing leader; name one with --by, or make one with "
                      "`muster chief`",
                      force->name);
    if (follower->leader_absence)
        return REFUSE(error,
                      "%s: a rally needs a standing leader, and %s is %s; name one with --by, or "
                      "make one with `muster chief`",
                      force->name, follower->leader->sheet->name, follower->leader_absence);
    if (!d20)
        return classic_may_rally(force, distance, outcome_stated, error);
    return (distance == UNKNOWN && !outcome_stated) ||
           REFUSE(error, "--distance and --skill belong to a classic rally, and %s plays d20",
                  force->name);
}

gboolean force_broken(const Combatant *force)
{
    if (force_rules(force) == SYSTEM_D20)
        return condition_of(force->score) >= CONDITION_FRIGHTENED;
    return force->state == STATE_FLEEING || force->state == STATE_SURRENDERED;
}

static void link_leader(const Fight *fight, Combatant *force)
{
    Follower *follower = force->force;
    const Combatant *leader = force_leader(fight, force);
    if (leader)
        follower->leader = leader->person;
    if (!follower->sheet->leader)
        follower->leader = NULL;
    if (!follower->leader)
        return;
    int status = follower->leader->sheet->status;
    if (leader && leader->fall != FALL_NONE)
        follower->leader_absence = FALLS[leader->fall];
    else if (status != STATUS_ACTIVE)
        follower->leader_absence = STATUSES[status];
    else
        follower->leader_absence = leader ? NULL : "not with them";
}

static int losses_to_check(Arena *arena, const Fight *fight, const Combatant *force,
                           const Situation *situation)
{
    if (force_exemption(arena, fight, force))
        return UNKNOWN;
    int quarters = QUARTERS / 2;
    if (force_rules(force) == SYSTEM_D20)
        for (quarters = 1; force->fired & BIT(quarters - 1);)
            quarters++;
    int losses = threshold_casualties(quarters, situation->size) - situation->casualties;
    losses = MAX(losses, 1);
    /* A loss that leaves nobody standing calls for nothing. */
    return quarters <= THRESHOLDS && situation->casualties + losses < situation->size ? losses
                                                                                      : UNKNOWN;
}

void fight_survey(Arena *arena, const Settings *settings, Fight *fight)
{
    FOR_EACH (Combatant, combatant, fight->combatants) {
        combatant->down = combatant_standing(combatant) == 0;
        if (!combatant->force)
            continue;
        Situation situation = force_situation(fight, combatant);
        link_leader(fight, combatant);
        combatant->force->men = combatant_size(combatant);
        combatant->force->level = combatant->force->sheet->level;
        combatant->due = force_owes_check(combatant);
        combatant->losses_to_check = losses_to_check(arena, fight, combatant, &situation);
        if (force_rules(combatant) == SYSTEM_CLASSIC)
            combatant->morale_number =
                classic_morale(arena, settings, combatant->force, &situation)->total;
    }
}
