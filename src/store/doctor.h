/* Looking for damage in the file, and mending what can be worked out again. */
#pragma once

#include "model/results/results.h"
#include "store/store.h"

/* Adds what SQLite's own checks and muster's invariants find to `findings`, of Finding. */
void doctor_examine(Store *store, GPtrArray *findings);
/* If the store has failed on damaged data, makes that a finding about `what`, and carries on. */
void doctor_note_failure(Store *store, GPtrArray *findings, const Notice *what);
void doctor_add(Store *store, GPtrArray *findings, const Notice *problem, const Notice *remedy);
/* Rebuilds indexes, views, copied dates, name keys and the battle counter from the facts. */
void doctor_mend(Store *store);
