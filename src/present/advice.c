#include "present/advice.h"

#include "present/words/words.h"

/* Each goes on from the sentence before it, and takes what the remark is about for any %s. */
static const char *const WORDS[] = {
    [ADVICE_NONE] = "",
    [ADVICE_GIVE_STANCE] = ": add --stance attack or --stance defence.",
    [ADVICE_GIVE_CONDITION] = "; add --condition shaken",
    [ADVICE_GIVE_CHARISMA] = "; give it with --cha on `muster leader edit` or `muster chief`",
    [ADVICE_GIVE_LEADER] = "; name one with --by, or make one with `muster chief`",
    [ADVICE_GIVE_BONUS] = "; --bonus changes the morale number.",
    [ADVICE_GIVE_BONUS_AGAIN] = "; give --bonus again when you roll it.",
    [ADVICE_GIVE_SCORE] = "; to set it yourself, use --score",
    [ADVICE_GIVE_STATE] = "; to set it yourself, use --state",
    [ADVICE_GIVE_NO_REASON] = "; leave out --for to roll the one that is due",
    [ADVICE_PLAIN_RALLY] = "; leave out --distance and --skill",
    [ADVICE_TURN_ON] = " To count it, type `muster rules set %s on`.",
    [ADVICE_CALL_CHECK] = " To call for a check, use `muster check FORCE`.",
    [ADVICE_ROLL_DUE] = "; roll it with `muster check`",
    [ADVICE_RALLY] = "; in a battle, use `muster rally`",
    [ADVICE_HIT] = "; record losses with `muster hit`",
    [ADVICE_FALL] = "; use `muster fall`",
    [ADVICE_JOIN] = "; bring others in with `muster join`",
    [ADVICE_REJOIN] = "; bring them back with `muster join`",
    [ADVICE_NEXT_ROUND] = "; start the next round with `muster next`.",
};

const char *remark_text(Arena *arena, const Remark *remark)
{
    if (remark->notice)
        return notice_text(arena, remark->notice);
    return arena_printf(arena, "%s%s", remark->text,
                        arena_printf(arena, WORDS[remark->advice], remark->about));
}

const char *advised_text(Arena *arena, const GError *error)
{
    return remark_text(arena, &(Remark){error->message, (Advice)error->code});
}
