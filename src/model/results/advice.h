/* What the GM might do next. The rules say which advice applies, and a view puts it into commands
 * and flags, which the rules know nothing of. */
#pragma once

#include "model/notice.h"

#include <glib.h>

typedef enum {
    ADVICE_NONE,
    ADVICE_GIVE_STANCE,
    ADVICE_GIVE_CONDITION,
    ADVICE_GIVE_CHARISMA,
    ADVICE_GIVE_LEADER,
    ADVICE_GIVE_BONUS,
    ADVICE_GIVE_BONUS_AGAIN,
    ADVICE_GIVE_SCORE,
    ADVICE_GIVE_STATE,
    ADVICE_GIVE_NO_REASON,
    ADVICE_PLAIN_RALLY,
    ADVICE_TURN_ON, /* about the key of a setting */
    ADVICE_CALL_CHECK,
    ADVICE_ROLL_DUE,
    ADVICE_RALLY,
    ADVICE_HIT,
    ADVICE_FALL,
    ADVICE_JOIN,
    ADVICE_REJOIN,
    ADVICE_NEXT_ROUND,
} Advice;

/* A sentence of the rules, and any advice that follows it. */
typedef struct {
    const char *text;
    Advice advice;
    const char *about; /* what the advice names, or NULL */
    const Notice *notice;
} Remark;

/* The code of such a refusal is its Advice. The macro's value is FALSE. */
#define ADVISED_ERROR (g_quark_from_static_string("muster-advised-error"))
#define REFUSE_ADVISING(error, advice, ...)                                                        \
    (g_set_error(error, ADVISED_ERROR, advice, __VA_ARGS__), FALSE)
