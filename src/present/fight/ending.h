/* The end of a battle. */
#pragma once

#include "model/results/results.h"
#include "render/out.h"

void view_ending(Out *out, const Ending *ending);
