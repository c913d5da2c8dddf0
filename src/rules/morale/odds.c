#include "rules/morale/odds.h"

#include "model/dice.h"
#include "rules/fight/force.h"
#include "rules/morale/check.h"
#include "rules/morale/d20.h"

#include <string.h>

/* What the odds are asked about. */
typedef struct {
    Arena *arena;
    const Settings *settings;
    const Follower *follower;
    Situation situation;
    int bonus; /* for the next roll alone */
    int fired; /* the thresholds that are behind it */
    gboolean owes, broken, may_rally;
    int rallies;
} Question;

/* The ways that a chain of checks can have gone, by the condition that each ends in. */
typedef struct {
    gint64 ways[CONDITION_COUNT];
    gint64 all;
} Chain;

static Morale *morale_in(const Question *question, Situation situation, int bonus)
{
    situation.bonus += bonus;
    return morale_of(question->arena, question->settings, question->follower->sheet->rules,
                     question->follower, &situation);
}

/* Adds one check to the chain. Those who have broken stay so, unless `all_roll`. */
static void chain_check(Chain *chain, const Question *question, Situation situation, int bonus,
                        gboolean all_roll)
{
    gint64 next[CONDITION_COUNT] = {0};
    for (Condition from = 0; from < CONDITION_COUNT; from++) {
        situation.condition = from;
        int total = morale_in(question, situation, bonus)->total;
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
    Condition condition = question->situation.condition;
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

static Chain one_check(const Question *question, int earlier_rallies, Chances *chances)
{
    Situation situation = question->situation;
    situation.earlier_rallies = earlier_rallies;
    Chain chain = chain_start(question);
    chain_check(&chain, question, situation, question->bonus, TRUE);
    chances->possible = TRUE;
    for (int condition = 0; condition < CONDITION_COUNT; condition++)
        chances->condition[condition] = chain_chance(&chain, condition, condition);
    return chain;
}

/* Chains the owed check, if any, and one at each threshold ahead. Thresholds that the same loss
 * reaches share a check, and a loss that leaves nobody standing has none. */
static void chain_thresholds(const Question *question, Odds *odds)
{
    Situation situation = question->situation;
    Chain chain = chain_start(question);
    int bonus = question->bonus;
    if (question->owes) {
        chain_check(&chain, question, situation, bonus, FALSE);
        bonus = 0;
    }
    int checked_at = UNKNOWN;
    for (int i = 0; i < THRESHOLDS; i++) {
        odds->ahead[i] = !(question->fired & BIT(i));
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

static void d20_odds(const Question *question, Odds *odds)
{
    one_check(question, 0, &odds->check);
    chain_thresholds(question, odds);
    odds->now = question->situation.condition;
    if (odds->now == CONDITION_UNKNOWN)
        odds->now = condition_of(TAKING_TEN + odds->morale->total);
    if (!question->may_rally)
        return;
    Chain rally = one_check(question, question->rallies, &odds->rally);
    odds->better = chain_chance(&rally, CONDITION_INSPIRED, odds->now - 1);
    odds->same = chain_chance(&rally, odds->now, odds->now);
    odds->worse = chain_chance(&rally, odds->now + 1, CONDITION_PANICKED);
}

static void classic_odds(const Question *question, Odds *odds)
{
    enum { HALF = 1 };
    int number = odds->morale->total;
    int faces = CLAMP(number, 0, D20);
    odds->check = (Chances){.possible = TRUE, .pass = chance_under(number)};
    if (question->may_rally) {
        const Sheet *leader = question->follower->leader->sheet;
        int target = leader->rally_skill != UNKNOWN ? leader->rally_skill : leader->charisma;
        odds->rally =
            (Chances){.possible = TRUE, .pass = MIN(target, D20) * faces / (double)(D20 * D20)};
    }
    odds->ahead[HALF] =
        thresholds_reached(question->situation.casualties, question->situation.size) <= HALF;
    /* The faces that pass the owed check and the one at half; all do where there is none. */
    int owed = question->owes ? faces : D20;
    int at_half = question->owes ? CLAMP(number - question->bonus, 0, D20) : faces;
    if (threshold_casualties(HALF + 1, question->situation.size) >= question->situation.size)
        at_half = D20;
    odds->broken_by[HALF] =
        question->broken ? 1 : (D20 * D20 - owed * at_half) / (double)(D20 * D20);
}

static Odds *answer(const Question *question, const char *no_check)
{
    Odds *odds = ARENA_NEW(question->arena, Odds);
    odds->morale = morale_in(question, question->situation, question->bonus);
    odds->no_check = no_check;
    if (!no_check)
        (odds->morale->rules == SYSTEM_D20 ? d20_odds : classic_odds)(question, odds);
    return odds;
}

Odds *odds_of(Arena *arena, const Settings *settings, const Follower *follower,
              const Situation *situation)
{
    Question question = {arena, settings, follower, *situation,
                         .fired =
                             BIT(thresholds_reached(situation->casualties, situation->size)) - 1};
    /* A henchman's company is not known here, so each threshold is taken to have its own check. */
    if (follower->sheet->kind == KIND_PERSON)
        question.situation.size = QUARTERS;
    gboolean d20 = follower->sheet->rules == SYSTEM_D20;
    const Leader *leader = leader_at_hand(follower);
    question.may_rally = leader && (d20 || leader->sheet->charisma != UNKNOWN ||
                                    leader->sheet->rally_skill != UNKNOWN);
    return answer(&question, d20 && situation->condition == CONDITION_PANICKED ? "panicked" : NULL);
}

Odds *odds_of_force(Arena *arena, const Settings *settings, const Fight *fight,
                    const Combatant *force, int bonus)
{
    Question question = {arena,
                         settings,
                         force->force,
                         force_situation(fight, force),
                         .bonus = bonus,
                         .fired = force->fired,
                         .owes = force_owes_check(force),
                         .broken = force_broken(force),
                         .may_rally = force_may_rally(force, UNKNOWN, FALSE, NULL),
                         .rallies = force->rallies};
    /* The fleeing and the immune have checks still to come; the others never will. */
    gboolean finished = combatant_standing(force) == 0 || force_rules(force) == SYSTEM_D20 ||
                        force->state >= STATE_LAST_STAND;
    return answer(&question, finished ? force_exemption(arena, fight, force) : NULL);
}
