/* What needs a decision, with the buttons that settle it. */
#pragma once

#include "model/results/results.h"

#include <jansson.h>

/* `decisions` are of Attention. */
json_t *decisions_json(const GPtrArray *decisions);
