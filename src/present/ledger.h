/* Someone's story, and changes to a henchman's service. */
#pragma once

#include "model/results/results.h"
#include "render/document.h"

/* `changes` are of LedgerChange; with `as_list`, the JSON has them under `henchmen`. */
void view_ledger_changes(Document *doc, const GPtrArray *changes, gboolean as_list);

/* The story of a profile that is shown in full: as a table, and as the JSON of its entries. */
void story_show(Document *doc, const Profile *profile);
json_t *story_json(const Document *doc, const Profile *profile);
