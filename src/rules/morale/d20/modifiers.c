#include "rules/morale/d20/modifiers.h"

#include "rules/morale/d20/conditions.h"
#include "rules/morale/d20/reputation.h"
#include "rules/morale/d20/settings.h"
#include "rules/morale/thresholds.h"

enum { CG_CAP = 2 };

static int ability_modifier(int score)
{
    return (int)floor_divide(score - 10, 2);
}

static void weigh_pay(Weighing *weighing, const Follower *follower, const Situation *situation)
{
    int pay = follower->sheet->pay;
    gboolean loot = pay != PAY_BOOTY && (situation->circumstances.set & BIT(CIRCUMSTANCE_LOOT));
    Money overdue = pay == PAY_BOOTY || loot ? 0 : MAX(follower->wages.overdue, 0);
    pay = overdue ? PAY_HALF : pay;
    gboolean doubled = follower->sheet->alignment == ALIGNMENT_LE;
    weigh_setting(weighing, "pay", SET_PAY + (loot ? PAY_BOOTY : pay), doubled ? 2 : 1,
                  NOTICE("pay_rate", pay, loot, MONEY(overdue), doubled));
}

static void weigh_healing(Weighing *weighing, const Follower *follower)
{
    const Sheet *sheet = follower->sheet;
    gint64 by_spells =
        (gint64)sheet->healer_levels * weighing_value(weighing, SET_MEN_PER_HEALER_LEVEL);
    gint64 covered =
        by_spells + (gint64)sheet->doctors * weighing_value(weighing, SET_MEN_PER_DOCTOR);
    if (sheet->raise)
        weigh_setting(weighing, "healing", SET_HEALING_RAISE, 1, NOTICE("sure_raised_from_dead"));
    else if (covered == 0)
        weigh_setting(weighing, "healing", SET_HEALING_NONE, 1, NOTICE("no_doctors_healers"));
    else if (by_spells >= follower->men)
        weigh_setting(weighing, "healing", SET_HEALING_SPELLS, 1, NOTICE("cure_spells_everyone"));
    else if (covered >= follower->men)
        weigh_setting(weighing, "healing", SET_HEALING_DOCTORS, 1, NOTICE("care_everyone"));
    else
        weigh_setting(weighing, "healing", SET_HEALING_NONE, 1,
                      NOTICE("care_only", covered, follower->men));
}

static void weigh_alignment(Weighing *weighing, int alignment, Stance stance)
{
    if (alignment == UNKNOWN)
        return;
    int setting = SET_ALIGNMENT + alignment;
    gboolean by_stance = alignment == ALIGNMENT_NG || alignment == ALIGNMENT_CE;
    if (by_stance) {
        if (stance == STANCE_UNKNOWN) {
            remark(weighing, "counts_once_stance", ALIGNMENTS[alignment]);
            return;
        }
        if (stance == STANCE_ATTACKER)
            setting = alignment == ALIGNMENT_NG ? SET_NG_ATTACKING : SET_CE_ATTACKING;
    }
    weigh_setting(
        weighing, "alignment", setting, 1,
        NOTICE("troops_alignment", ALIGNMENTS[alignment], by_stance, stance == STANCE_ATTACKER));
}

static void weigh_troops(Weighing *weighing, const Follower *follower, const Situation *situation)
{
    const Sheet *sheet = follower->sheet;
    weigh_pay(weighing, follower, situation);
    weigh_setting(weighing, "training", SET_TRAINING + sheet->training, 1,
                  NOTICE("verbatim", TRAININGS[sheet->training]));
    weigh_setting(weighing, "levels", SET_LEVELS, follower->level,
                  NOTICE("level", follower->level));
    if (sheet->wisdom != UNKNOWN)
        weigh_setting(weighing, "wisdom", SET_WISDOM, ability_modifier(sheet->wisdom),
                      NOTICE("own_wis", sheet->wisdom));
    weigh_setting(weighing, "formation", SET_FORMATION + sheet->formation, 1,
                  NOTICE("verbatim", FORMATIONS[sheet->formation]));
    weigh_healing(weighing, follower);
    weigh_alignment(weighing, sheet->alignment, situation->stance);
}

static void weigh_charisma(Weighing *weighing, const Sheet *troops, const Sheet *leader)
{
    if (leader->charisma == UNKNOWN)
        return;
    int points = ability_modifier(leader->charisma);
    gboolean twice = troops->alignment == ALIGNMENT_CG;
    gboolean total_capped = twice && weighing_value(weighing, SET_CG_CAP) == CG_CAP_TOTAL;
    int counted = points;
    if (twice)
        counted = total_capped ? CLAMP(2 * points, -CG_CAP, CG_CAP)
                               : points + CLAMP(points, -CG_CAP, CG_CAP);
    Modifier *modifier = weigh_setting(
        weighing, "charisma", SET_CHARISMA, counted,
        NOTICE("leader_charisma", leader->name, leader->charisma, twice, counted != 2 * points));
    if (modifier)
        modifier->house_rule |= total_capped;
}

static void weigh_leader(Weighing *weighing, const Follower *follower)
{
    const Leader *leader = leader_at_hand(follower);
    if (!leader)
        return;
    const Sheet *sheet = leader->sheet;
    int theirs = follower->sheet->alignment;
    if (theirs != UNKNOWN && sheet->alignment != UNKNOWN && theirs != ALIGNMENT_LN &&
        theirs != ALIGNMENT_CN) {
        int steps = alignment_steps(theirs, sheet->alignment);
        weigh_setting(weighing, "alignment-gap", SET_ALIGNMENT_GAP, steps,
                      NOTICE("alignment_gap", ALIGNMENTS[theirs], steps, sheet->name,
                             ALIGNMENTS[sheet->alignment]));
    }
    weigh_setting(weighing, "leadership", SET_LEADERSHIP, sheet->leadership,
                  NOTICE("leadership_feat", sheet->name));
    weigh_charisma(weighing, follower->sheet, sheet);
    weigh_reputation(weighing, leader, follower->sheet->mercenary);
}

/* Of the five ways to be at a disadvantage, the one that costs most; UNKNOWN for none. */
static int worst_odds(const Weighing *weighing, int set)
{
    int worst = UNKNOWN;
    for (int row = CIRCUMSTANCE_OUTNUMBERED; row <= CIRCUMSTANCE_OUTCLASSED; row++)
        if ((set & BIT(row)) &&
            (worst == UNKNOWN || weighing_value(weighing, SET_CIRCUMSTANCE + row) <=
                                     weighing_value(weighing, SET_CIRCUMSTANCE + worst)))
            worst = row;
    return worst;
}

static void weigh_circumstances(Weighing *weighing, const Circumstances *circumstances)
{
    int worst = worst_odds(weighing, circumstances->set);
    for (int row = 0; row < CIRCUMSTANCE_LOOT; row++) {
        int setting = SET_CIRCUMSTANCE + row;
        if (!(circumstances->set & BIT(row)))
            continue;
        if (row <= CIRCUMSTANCE_OUTCLASSED && row != worst)
            remark(weighing, "not_counted", CIRCUMSTANCES[row]);
        else if (row == CIRCUMSTANCE_FORTIFIED)
            weigh_setting(weighing, CIRCUMSTANCES[row], setting, circumstances->fortified,
                          NOTICE("position_worth_ac", circumstances->fortified));
        else
            weigh_setting(weighing, CIRCUMSTANCES[row], setting, 1,
                          NOTICE("verbatim", D20_SETTINGS[setting].meaning));
    }
}

static void weigh_moment(Weighing *weighing, const Follower *follower, const Situation *situation)
{
    int reached = thresholds_reached(situation->casualties, situation->size);
    if (reached)
        weigh_setting(weighing, "casualties", SET_CASUALTIES + reached - 1, 1,
                      NOTICE("casualty_share", situation->casualties, situation->size,
                             follower->sheet->kind == KIND_PERSON, reached));
    weigh_circumstances(weighing, &situation->circumstances);
    Condition condition = condition_named(situation->condition);
    if (condition == CONDITION_SHAKEN || condition == CONDITION_FRIGHTENED) {
        int setting = condition == CONDITION_SHAKEN ? SET_SHAKEN : SET_FRIGHTENED;
        weigh_setting(weighing, situation->condition, setting, 1,
                      NOTICE("verbatim", D20_SETTINGS[setting].meaning));
    }
    weigh_setting(weighing, "rally", SET_RALLY, situation->earlier_rallies,
                  NOTICE("earlier_rallies", situation->earlier_rallies));
    weigh_bonus(weighing, situation);
}

void d20_weigh(Weighing *weighing, const Situation *situation)
{
    const Follower *follower = weighing->morale->follower;
    weigh_troops(weighing, follower, situation);
    weigh_leader(weighing, follower);
    weigh_moment(weighing, follower, situation);
    if (follower->leader && follower->leader_absence)
        remark(weighing, "adds_nothing", follower->leader->sheet->name, follower->leader_absence);
}
