/* The players' page, as data. */
#pragma once

#include "model/results/screen.h"
#include "render/out.h"

json_t *sight_json(const Out *out, const Sight *sight);

/* The campaign's `name` and `today`, with which both pages are headed. */
json_t *masthead_json(const Out *out);
