/* What an entry says, with no note and no date. */
#pragma once

#include "model/results/results.h"
#include "render/document.h"

const char *entry_text(const Document *doc, const Step *step);
