/* The conditions that a d20 score gives. */
#pragma once

#include "model/morale/system.h"

enum { D20 = 20, TAKING_TEN = 10 };

/* Places in D20_CONDITIONS. */
typedef enum {
    CONDITION_UNKNOWN = UNKNOWN,
    CONDITION_INSPIRED,
    CONDITION_EAGER,
    CONDITION_FIRM,
    CONDITION_STEADY,
    CONDITION_SHAKEN,
    CONDITION_FRIGHTENED,
    CONDITION_PANICKED,
    CONDITION_COUNT
} Condition;
extern const Verdict D20_CONDITIONS[];

Condition condition_of(int score);
/* `id` may be NULL. */
Condition condition_named(const char *id);
/* The condition of `score`, in words that allow a charge or not as the house rules say. */
Verdict condition_verdict(const Settings *settings, int score);
