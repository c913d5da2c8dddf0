#include "view/advice.h"

/* Each goes on from the sentence before it, and takes what the remark is about for any %s. */
static const char *const WORDS[] = {
    [ADVICE_NONE] = "",
    [ADVICE_GIVE_STANCE] = ": add --stance attack or --stance defence.",
    [ADVICE_GIVE_CONDITION] = "; add --condition shaken",
    [ADVICE_GIVE_CHARISMA] = "; give it with --cha on `muster leader edit` or `muster chief`",
    [ADVICE_GIVE_LEADER] = "; name one with --by, or make one with `muster chief`",
    [ADVICE_GIVE_BONUS] = "; --bonus changes the morale number.",
    [ADVICE_GIVE_BONUS_AGAIN] = "; give --bonus again when you roll it.",
    [ADVICE_GIVE_SCORE] = "; --score overrides it",
    [ADVICE_GIVE_STATE] = "; --state overrides it",
    [ADVICE_GIVE_NO_REASON] = "; leave out --for to roll the one that is due",
    [ADVICE_PLAIN_RALLY] = "; leave out --distance and --skill",
    [ADVICE_TURN_ON] = " `muster rules set %s on` counts it.",
    [ADVICE_CALL_CHECK] = " `muster check FORCE` calls for a check.",
    [ADVICE_ROLL_DUE] = "; `muster check` rolls it",
    [ADVICE_RALLY] = "; in a battle, `muster rally` makes one",
    [ADVICE_HIT] = "; `muster hit` records losses",
    [ADVICE_FALL] = "; use `muster fall`",
    [ADVICE_JOIN] = "; `muster join` brings others",
    [ADVICE_REJOIN] = "; `muster join` brings them back",
    [ADVICE_NEXT_ROUND] = "; `muster next` starts the next one.",
};

const char *remark_text(Arena *arena, const Remark *remark)
{
    return arena_printf(arena, "%s%s", remark->text,
                        arena_printf(arena, WORDS[remark->advice], remark->about));
}

const char *error_text(Arena *arena, const GError *error)
{
    return remark_text(arena, &(Remark){error->message, error->domain == ADVISED_ERROR
                                                            ? (Advice)error->code
                                                            : ADVICE_NONE});
}
