#include "rules/morale/book/odds.h"

#include "rules/morale/book/score.h"
#include "rules/morale/book/triggers.h"
#include "rules/morale/odds.h"
#include "rules/morale/thresholds.h"

/* The share of all rolls that leaves a force in each State, passes, and gives each verdict. */
typedef struct {
    double state[STATE_WITHDRAWING + 1], pass;
    double *verdicts;
} Spread;

static Spread spread_of(Arena *arena, const Trial *trial, int total)
{
    const double *ways = roll_ways(arena, trial->dice);
    guint most = trial->lines->len + trial->naturals->len;
    Spread spread = {.verdicts = arena_keep(arena, g_new0(double, most))};
    double all = 0;
    for (int sum = trial->dice.count; sum <= trial->dice.count * trial->dice.sides; sum++) {
        Verdict result = trial_result(trial, sum, total);
        int place = 0;
        while (trial->verdicts[place].id != result.id)
            place++;
        spread.verdicts[place] += ways[sum];
        spread.state[result.effects.state] += ways[sum];
        spread.pass += result.passes ? ways[sum] : 0;
        all += ways[sum];
    }
    for (guint i = 0; i < most; i++)
        spread.verdicts[i] /= all;
    for (gsize i = 0; i < G_N_ELEMENTS(spread.state); i++)
        spread.state[i] /= all;
    spread.pass /= all;
    return spread;
}

double trial_chance(Arena *arena, const Trial *trial, int total)
{
    return spread_of(arena, trial, total).pass;
}

/* Where a run of checks can have left a force. */
typedef struct {
    double checking[TRIGGERS_MOST + 2]; /* by the passes made in the run */
    double broken;
    int bonus; /* for the first check alone */
} Chain;

static void chain_check(Chain *chain, const Question *question, int triggers)
{
    const Rulebook *book = question->follower->sheet->system->book;
    Situation situation = question->situation;
    situation.triggers = triggers;
    Spread spread = spread_of(question->arena, &book->morale,
                              question_morale(question, situation, chain->bonus)->total);
    gboolean cornered = (situation.circumstances.set & BIT(CIRCUMSTANCE_NO_RETREAT)) != 0;
    double withdraws = cornered ? 0 : spread.state[STATE_WITHDRAWING];
    double breaks = spread.state[STATE_FLEEING] + spread.state[STATE_SURRENDERED] +
                    (cornered ? spread.state[STATE_WITHDRAWING] : 0);
    int made = question->force ? question->force->passes : 0;
    for (int passes = TRIGGERS_MOST; passes >= 0; passes--) {
        double share = chain->checking[passes];
        chain->broken += share * breaks;
        chain->checking[passes] = share * withdraws;
        if (!book->passes || made + passes + 1 < book->passes)
            chain->checking[passes + 1] += share * spread.state[STATE_FIGHTING];
    }
    chain->bonus = 0;
}

/* How many of the triggers in `ahead` the next loss that reaches any would fire; `at` is set to the
 * casualties then, and they leave the set. */
static int next_triggers(const Question *question, int *ahead, int *at)
{
    const Rulebook *book = question->follower->sheet->system->book;
    int met = 0;
    int count = 0;
    *at = G_MAXINT;
    for (int i = 0; i < book->when_count; i++) {
        int needed =
            *ahead & BIT(i) ? trigger_casualties(&book->when[i], question->situation.size) : 0;
        needed = needed ? MAX(needed, question->situation.casualties + 1) : G_MAXINT;
        if (needed < *at)
            met = count = 0;
        if (needed > *at || needed == G_MAXINT)
            continue;
        *at = needed;
        met |= BIT(i);
        count++;
    }
    *ahead &= ~met;
    return count;
}

/* The losses are taken to be deaths, one at a time, and each in a round of its own. */
static void forecast(const Question *question, Odds *odds)
{
    const Situation *situation = &question->situation;
    const Follower *follower = question->follower;
    Chain chain = {.checking = {!book_never_checks(follower)}, .bonus = question->bonus};
    if (!question->force && book_never_fights(follower))
        chain = (Chain){.broken = 1};
    if (question->force && force_is_due(question->force))
        chain_check(&chain, question, situation->triggers);

    int ahead = triggers_ahead(follower, situation, question->fight, question->force);
    int at = 0;
    int count = next_triggers(question, &ahead, &at);
    for (int i = 0; i < THRESHOLDS; i++) {
        int mark = MAX(threshold_casualties(i + 1, situation->size), situation->casualties + 1);
        odds->ahead[i] = thresholds_reached(situation->casualties, situation->size) <= i;
        for (; odds->ahead[i] && at <= mark && at < situation->size;
             count = next_triggers(question, &ahead, &at))
            chain_check(&chain, question, count);
        odds->broken_by[i] = chain.broken;
    }
}

void book_odds(const Question *question, Odds *odds)
{
    const Trial *trial = &odds->morale->system->book->morale;
    odds->no_check =
        question->force ? force_exemption(question->arena, question->fight, question->force) : NULL;
    if (odds->no_check)
        return;
    Spread spread = spread_of(question->arena, trial, odds->morale->total);
    odds->pass = spread.pass;
    odds->check = arena_list(question->arena);
    for (int i = 0; trial->verdicts[i].id; i++) {
        Chance *chance = ARENA_NEW(question->arena, Chance);
        *chance = (Chance){&trial->verdicts[i], spread.verdicts[i]};
        g_ptr_array_add(odds->check, chance);
    }
    odds->broken = NOTICE_NEW(question->arena, "fled_surrendered");
    forecast(question, odds);
}
