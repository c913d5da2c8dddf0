/* What a leader is known for: traits and fortune, as d20 modifiers. */
#pragma once

#include "rules/morale/modifiers.h"

/* Adds the leader's reputation; `hirelings` are followers declared mercenary themselves. */
void weigh_reputation(Weighing *weighing, const Leader *leader, gboolean hirelings);
