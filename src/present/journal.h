/* The journal. */
#pragma once

#include "model/results/results.h"
#include "render/list.h"

/* Rows go to view_journal_row, and list_end ends it. */
List *view_journal(Document *doc, int limit);
gboolean view_journal_row(const Happening *happening, void *list);
