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
    static Keyword reasons[] = {"on half pay", "on normal pay", "on double pay",
                                "paid a share of the booty"};
    int pay = follower->sheet->pay;
    const char *reason = reasons[pay];
    if (pay != PAY_BOOTY && (situation->circumstances.set & BIT(CIRCUMSTANCE_LOOT))) {
        pay = PAY_BOOTY;
        reason = "expecting loot";
    } else if (pay != PAY_BOOTY && follower->wages.overdue > 0) {
        pay = PAY_HALF;
        reason = arena_printf(weighing->arena, "%s in wages is overdue",
                              money_text(weighing->arena, follower->wages.overdue));
    }
    gboolean doubled = follower->sheet->alignment == ALIGNMENT_LE;
    if (doubled)
        reason = arena_printf(weighing->arena, "%s; doubled for LE troops", reason);
    weigh_setting(weighing, "pay", SET_PAY + pay, doubled ? 2 : 1, reason);
}

static void weigh_healing(Weighing *weighing, const Follower *follower)
{
    Arena *arena = weighing->arena;
    const Sheet *sheet = follower->sheet;
    gint64 by_spells =
        (gint64)sheet->healer_levels * weighing_value(weighing, SET_MEN_PER_HEALER_LEVEL);
    gint64 covered =
        by_spells + (gint64)sheet->doctors * weighing_value(weighing, SET_MEN_PER_DOCTOR);
    if (sheet->raise)
        weigh_setting(weighing, "healing", SET_HEALING_RAISE, 1, "sure to be raised from the dead");
    else if (covered == 0)
        weigh_setting(weighing, "healing", SET_HEALING_NONE, 1, "no doctors or healers");
    else if (by_spells >= follower->men)
        weigh_setting(weighing, "healing", SET_HEALING_SPELLS, 1, "cure spells for everyone");
    else if (covered >= follower->men)
        weigh_setting(weighing, "healing", SET_HEALING_DOCTORS, 1, "care for everyone");
    else
        weigh_setting(weighing, "healing", SET_HEALING_NONE, 1,
                      arena_printf(arena, "care for only %s of %s", number_text(arena, covered),
                                   number_text(arena, follower->men)));
}

static void weigh_alignment(Weighing *weighing, int alignment, Stance stance)
{
    if (alignment == UNKNOWN)
        return;
    int setting = SET_ALIGNMENT + alignment;
    const char *doing = "";
    if (alignment == ALIGNMENT_NG || alignment == ALIGNMENT_CE) {
        if (stance == STANCE_UNKNOWN) {
            remark(weighing, arena_printf(weighing->arena, "%s counts once the stance is known",
                                          ALIGNMENTS[alignment]))
                ->advice = ADVICE_GIVE_STANCE;
            return;
        }
        if (stance == STANCE_ATTACKER)
            setting = alignment == ALIGNMENT_NG ? SET_NG_ATTACKING : SET_CE_ATTACKING;
        doing = stance == STANCE_ATTACKER ? ", attacking" : ", defending";
    }
    weigh_setting(weighing, "alignment", setting, 1,
                  arena_printf(weighing->arena, "%s troops%s", ALIGNMENTS[alignment], doing));
}

static void weigh_troops(Weighing *weighing, const Follower *follower, const Situation *situation)
{
    Arena *arena = weighing->arena;
    const Sheet *sheet = follower->sheet;
    weigh_pay(weighing, follower, situation);
    weigh_setting(weighing, "training", SET_TRAINING + sheet->training, 1,
                  TRAININGS[sheet->training]);
    weigh_setting(weighing, "levels", SET_LEVELS, follower->level,
                  arena_printf(arena, "level %d", follower->level));
    if (sheet->wisdom != UNKNOWN)
        weigh_setting(weighing, "wisdom", SET_WISDOM, ability_modifier(sheet->wisdom),
                      arena_printf(arena, "own WIS %d", sheet->wisdom));
    weigh_setting(weighing, "formation", SET_FORMATION + sheet->formation, 1,
                  FORMATIONS[sheet->formation]);
    weigh_healing(weighing, follower);
    weigh_alignment(weighing, sheet->alignment, situation->stance);
}

static void weigh_charisma(Weighing *weighing, const Sheet *troops, const Sheet *leader)
{
    if (leader->charisma == UNKNOWN)
        return;
    int points = ability_modifier(leader->charisma);
    const char *reason =
        arena_printf(weighing->arena, "%s has CHA %d", leader->name, leader->charisma);
    gboolean total_capped = FALSE;
    if (troops->alignment == ALIGNMENT_CG) {
        total_capped = weighing_value(weighing, SET_CG_CAP) == CG_CAP_TOTAL;
        int counted = total_capped ? CLAMP(2 * points, -CG_CAP, CG_CAP)
                                   : points + CLAMP(points, -CG_CAP, CG_CAP);
        reason = arena_printf(weighing->arena, "%s; CG troops count it twice%s", reason,
                              counted == 2 * points ? "" : ", capped");
        points = counted;
    }
    weigh_setting(weighing, "charisma", SET_CHARISMA, points, reason)->house_rule |= total_capped;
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
                      arena_printf(weighing->arena, "%s is %s from %s's %s", ALIGNMENTS[theirs],
                                   count_text(weighing->arena, steps, "step", "steps"), sheet->name,
                                   ALIGNMENTS[sheet->alignment]));
    }
    weigh_setting(weighing, "leadership", SET_LEADERSHIP, sheet->leadership,
                  arena_printf(weighing->arena, "%s has the Leadership feat", sheet->name));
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
            remark(weighing,
                   arena_printf(weighing->arena,
                                "Not counted: %s, because only the worst disadvantage applies.",
                                CIRCUMSTANCES[row]));
        else if (row == CIRCUMSTANCE_FORTIFIED)
            weigh_setting(
                weighing, CIRCUMSTANCES[row], setting, circumstances->fortified,
                arena_printf(weighing->arena, "a position worth +%d AC", circumstances->fortified));
        else
            weigh_setting(weighing, CIRCUMSTANCES[row], setting, 1, D20_SETTINGS[setting].meaning);
    }
}

static void weigh_moment(Weighing *weighing, const Follower *follower, const Situation *situation)
{
    static Keyword shares[THRESHOLDS] = {"a quarter", "half", "three quarters"};
    Arena *arena = weighing->arena;
    int reached = thresholds_reached(situation->casualties, situation->size);
    if (reached)
        weigh_setting(
            weighing, "casualties", SET_CASUALTIES + reached - 1, 1,
            arena_printf(
                arena, "%s of %s %s: %s or more", number_text(arena, situation->casualties),
                number_text(arena, situation->size),
                follower->sheet->kind == KIND_PERSON ? "people on the side fallen" : "lost",
                shares[reached - 1]));
    weigh_circumstances(weighing, &situation->circumstances);
    Condition condition = condition_named(situation->condition);
    if (condition == CONDITION_SHAKEN || condition == CONDITION_FRIGHTENED) {
        int setting = condition == CONDITION_SHAKEN ? SET_SHAKEN : SET_FRIGHTENED;
        weigh_setting(weighing, situation->condition, setting, 1, D20_SETTINGS[setting].meaning);
    }
    weigh_setting(
        weighing, "rally", SET_RALLY, situation->earlier_rallies,
        count_text(arena, situation->earlier_rallies, "earlier rally", "earlier rallies"));
    weigh_bonus(weighing, situation);
}

void d20_weigh(Weighing *weighing, const Situation *situation)
{
    const Follower *follower = weighing->morale->follower;
    weigh_troops(weighing, follower, situation);
    weigh_leader(weighing, follower);
    weigh_moment(weighing, follower, situation);
    if (follower->leader && follower->leader_absence)
        remark(weighing, arena_printf(weighing->arena, "%s is %s, and so adds nothing.",
                                      follower->leader->sheet->name, follower->leader_absence));
}
