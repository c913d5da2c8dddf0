/* The open battle: its state, what a move did to it, and its end. */
#pragma once

#include "model/results.h"
#include "view/output/out.h"

void view_field(Out *out, const Fight *fight);
/* A battle that has just begun. */
void view_opening(Out *out, const Played *played);
/* What happened, and what will next test those who checked or whose strength changed. */
void view_played(Out *out, const Played *played, gboolean strength_changed);
void view_ending(Out *out, const Ending *ending);
