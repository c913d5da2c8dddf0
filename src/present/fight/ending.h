/* The end of a battle. */
#pragma once

#include "model/results/results.h"
#include "render/document.h"

void view_ending(Document *doc, const Ending *ending);
