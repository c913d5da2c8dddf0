#include "rules/morale/d20/odds.h"

#include "rules/morale/d20/conditions.h"
#include "rules/morale/odds.h"
#include "rules/morale/thresholds.h"

#include <string.h>

/* The ways that a chain of checks can have gone, by the condition that each ends in. */
typedef struct {
    gint64 ways[CONDITION_COUNT];
    gint64 all;
} Chain;

/* Adds one check to the chain. Those who have broken stay so, unless `all_roll`. */
static void chain_check(Chain *chain, const Question *question, Situation situation, int bonus,
                        gboolean all_roll)
{
    gint64 next[CONDITION_COUNT] = {0};
    for (Condition from = 0; from < CONDITION_COUNT; from++) {
        situation.condition = D20_CONDITIONS[from].id;
        int total = question_morale(question, situation, bonus)->total;
        for (int die = 1; die <= D20; die++)
            next[from >= CONDITION_FRIGHTENED && !all_roll ? from : condition_of(die + total)] +=
                chain->ways[from];
    }
    memcpy(chain->ways, next, sizeof next);
    chain->all *= D20;
}

static Chain chain_start(const Question *question)
{
    Chain chain = {.all = 1};
    Condition condition = condition_named(question->situation.condition);
    chain.ways[condition == CONDITION_UNKNOWN ? CONDITION_STEADY : condition] = 1;
    return chain;
}

/* The chance of a condition from `best` to `worst`. */
static double chain_chance(const Chain *chain, int best, int worst)
{
    gint64 ways = 0;
    for (int condition = best; condition <= worst; condition++)
        ways += chain->ways[condition];
    return (double)ways / (double)chain->all;
}

static Chain one_check(const Question *question, int earlier_rallies, GPtrArray **chances)
{
    Situation situation = question->situation;
    situation.earlier_rallies = earlier_rallies;
    Chain chain = chain_start(question);
    chain_check(&chain, question, situation, question->bonus, TRUE);
    *chances = question_chances(question, chain.ways, chain.all);
    return chain;
}

/* Chains the check that is due, if any, and one at each threshold ahead. Thresholds that the same
 * loss reaches share a check, and a loss that leaves nobody standing has none. */
static void chain_thresholds(const Question *question, Odds *odds)
{
    const Combatant *force = question->force;
    Situation situation = question->situation;
    int fired =
        force ? force->fired : BIT(thresholds_reached(situation.casualties, situation.size)) - 1;
    Chain chain = chain_start(question);
    int bonus = question->bonus;
    if (force && force_is_due(force)) {
        chain_check(&chain, question, situation, bonus, FALSE);
        bonus = 0;
    }
    int checked_at = UNKNOWN;
    for (int i = 0; i < THRESHOLDS; i++) {
        odds->ahead[i] = !(fired & BIT(i));
        if (!odds->ahead[i])
            continue;
        int needed = threshold_casualties(i + 1, situation.size);
        situation.casualties = MAX(needed, question->situation.casualties + 1);
        if (situation.casualties != checked_at && situation.casualties < situation.size) {
            chain_check(&chain, question, situation, bonus, FALSE);
            bonus = 0;
        }
        checked_at = situation.casualties;
        odds->broken_by[i] = chain_chance(&chain, CONDITION_FRIGHTENED, CONDITION_PANICKED);
    }
}

void d20_odds(const Question *question, Odds *odds)
{
    Condition now = condition_named(question->situation.condition);
    if (now == CONDITION_PANICKED) {
        odds->no_check = NOTICE_NEW(question->arena, "verbatim", D20_CONDITIONS[now].id);
        return;
    }
    one_check(question, 0, &odds->check);
    chain_thresholds(question, odds);
    odds->broken = NOTICE_NEW(question->arena, "frightened_worse");
    if (!question->may_rally)
        return;

    if (now == CONDITION_UNKNOWN)
        now = condition_of(odds->morale->usual_score);
    Chain rally = one_check(question, question->force ? question->force->rallies : 0, &odds->rally);
    odds->now = &D20_CONDITIONS[now];
    odds->better = chain_chance(&rally, CONDITION_INSPIRED, now - 1);
    odds->same = chain_chance(&rally, now, now);
    odds->worse = chain_chance(&rally, now + 1, CONDITION_PANICKED);
}
