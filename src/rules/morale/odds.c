#include "rules/morale/odds.h"

#include "rules/morale/modifiers.h"

Morale *question_morale(const Question *question, Situation situation, int bonus)
{
    situation.bonus += bonus;
    return morale_of(question->arena, question->settings, question->follower->sheet->system,
                     question->follower, &situation);
}

GPtrArray *question_chances(const Question *question, const gint64 *ways, gint64 all)
{
    GPtrArray *chances = arena_list(question->arena);
    for (const Verdict *result = question->follower->sheet->system->results; result->id; result++) {
        Chance *chance = ARENA_NEW(question->arena, Chance);
        *chance = (Chance){result, (double)*ways++ / (double)all};
        g_ptr_array_add(chances, chance);
    }
    return chances;
}

Odds *odds_answer(const Question *question)
{
    Odds *odds = ARENA_NEW(question->arena, Odds);
    odds->pass = UNKNOWN;
    odds->morale = question_morale(question, question->situation, question->bonus);
    if (question->force && combatant_down(question->force))
        odds->no_check = NOTICE_NEW(question->arena, "verbatim", "down");
    else if (question->force && question->force->withdrawn)
        odds->no_check = NOTICE_NEW(question->arena, "verbatim", "withdrawn");
    else if (question->follower->sheet->fearless)
        odds->no_check = NOTICE_NEW(question->arena, "verbatim", "fearless");
    else
        odds->morale->system->procedures->odds(question, odds);
    return odds;
}

Odds *odds_of(Arena *arena, const Settings *settings, const Follower *follower,
              const Situation *situation)
{
    Question question = {arena, settings, follower, *situation,
                         .may_rally = leader_at_hand(follower) != NULL};
    /* A henchman's company is not known here, so each threshold is taken to have its own check. */
    if (follower->sheet->kind == KIND_PERSON)
        question.situation.size = QUARTERS;
    return odds_answer(&question);
}
