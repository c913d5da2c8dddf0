/* The players' page, as data. */
#pragma once

#include "model/results/screen.h"
#include "render/document.h"

json_t *players_page_json(const Document *doc, const PlayersPage *page);

/* The campaign's `name` and `today`, with which both pages are headed. */
json_t *masthead_json(const Document *doc);
