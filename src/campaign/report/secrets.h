/* The part of the chronicle that is for the GM alone. */
#pragma once

#include "campaign/internal/context.h"
#include "model/report.h"

/* The GM's part, to go with `annals`, of Annal. */
Secrets *report_secrets(Campaign *campaign, const GPtrArray *annals);
