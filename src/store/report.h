/* What the chronicle reads in one pass. */
#pragma once

#include "model/battle/battle.h"
#include "store/store.h"

/* The outcome has no name, and is good only during the call. */
typedef void (*OutcomeSink)(Id who, const Outcome *outcome, void *data);
/* Everyone's results up to `until`, one after another, and each one's oldest first. */
void report_outcomes(Store *store, Date until, OutcomeSink sink, void *data);
