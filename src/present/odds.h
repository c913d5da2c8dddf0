/* The odds, as bars. */
#pragma once

#include "model/morale/morale.h"
#include "render/document.h"

void view_odds(Document *doc, const Odds *odds);
