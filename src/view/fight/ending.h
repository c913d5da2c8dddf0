/* The end of a battle. */
#pragma once

#include "model/results.h"
#include "view/output/out.h"

void view_ending(Out *out, const Ending *ending);
