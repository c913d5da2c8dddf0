#include "rules/morale/classic/odds.h"

#include "rules/morale/classic/number.h"
#include "rules/morale/classic/rally.h"
#include "rules/morale/odds.h"
#include "rules/morale/thresholds.h"

/* The place of the one threshold that counts, and the ways that two dice can fall. */
enum { HALF = 1, PAIRS = CLASSIC_DIE * CLASSIC_DIE };

static GPtrArray *passing(const Question *question, int ways, int all)
{
    return question_chances(question, (const gint64[]){ways, all - ways}, all);
}

static double chance_of_fleeing(const Question *question, int number)
{
    const Combatant *force = question->force;
    if (force && force->state == STATE_FLEEING)
        return 1;
    /* The faces that pass the check that is due and the one at half; all do where there is none. */
    gboolean due = force && force_is_due(force);
    int now = due ? faces_under(number) : CLASSIC_DIE;
    int at_half = faces_under(due ? number - question->bonus : number);
    if (threshold_casualties(HALF + 1, question->situation.size) >= question->situation.size)
        at_half = CLASSIC_DIE;
    return (PAIRS - now * at_half) / (double)PAIRS;
}

void classic_odds(const Question *question, Odds *odds)
{
    /* The fleeing and the immune have checks still to come; these never will. */
    const Combatant *force = question->force;
    if (force && force->state >= STATE_LAST_STAND) {
        odds->no_check = NOTICE_NEW(question->arena, "verbatim", state_words(force->state));
        return;
    }
    int number = odds->morale->total;
    odds->check = passing(question, faces_under(number), CLASSIC_DIE);
    int target =
        question->may_rally ? classic_rally_target(question->follower->leader->sheet) : UNKNOWN;
    if (target != UNKNOWN)
        odds->rally = passing(question, faces_under(target) * faces_under(number), PAIRS);

    odds->broken = NOTICE_NEW(question->arena, "verbatim", STATES[STATE_FLEEING]);
    odds->ahead[HALF] =
        thresholds_reached(question->situation.casualties, question->situation.size) <= HALF;
    odds->broken_by[HALF] = chance_of_fleeing(question, number);
}
