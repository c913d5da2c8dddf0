/* A first look through a roster, to settle the columns whose headings may mean something else. */
#pragma once

#include "import/table.h"
#include "model/roster/sheet.h"

/* Passes over those that prove to, and suggests any that might be worth reading. */
void roster_survey(Table *table, Role role, const GPtrArray *values);
