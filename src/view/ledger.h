/* A henchman's ledger, in words. */
#pragma once

#include "model/results.h"
#include "view/output/out.h"

/* `changes` are of LedgerChange; with `as_list`, the JSON has them under `henchmen`. */
void view_ledger_changes(Out *out, const GPtrArray *changes, gboolean as_list);

/* "rose to level 4", without its note. */
const char *step_text(const Out *out, const Step *step);
/* Prints a list of Step as a table, and returns it as JSON. */
json_t *story_show(Out *out, const GPtrArray *story);
