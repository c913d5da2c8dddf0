/* Whose turn it is, where each party has left its date, and the battles that are open. */
#pragma once

#include "model/results/results.h"
#include "render/document.h"

/* Each of these two shows its part, and returns that part's JSON. */
json_t *today_show(Document *doc, const GPtrArray *parties, gboolean changed);
json_t *open_battles_show(Document *doc, const GPtrArray *battles);

void view_switch(Document *doc, const GPtrArray *parties, const GPtrArray *battles,
                 gboolean to_battle);
