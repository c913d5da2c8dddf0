/* What a move did to the open battle. */
#pragma once

#include "model/battle/fight.h"
#include "render/document.h"

/* A battle that has just begun. */
void view_opening(Document *doc, const Played *played);

/* What happened, and what will next test those who checked or whose strength changed. */
void view_played(Document *doc, const Played *played, gboolean strength_changed);

/* The same for losses, which at the prompt share one line. */
void view_hits(Document *doc, const Played *played);
