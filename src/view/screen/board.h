/* The GM's page, as data. It has every number and every word of the rules that the page shows. */
#pragma once

#include "model/screen.h"
#include "view/output/out.h"

json_t *board_json(const Out *out, const Board *board);
