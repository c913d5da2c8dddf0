/* What the end of a battle writes in the ledgers of those who fought it. */
#pragma once

#include "campaign/campaign.h"

/* The battle is saved, with its results. `recovery` is the days that its wounds take. */
gboolean aftermath_write(Campaign *campaign, const Fight *fight, int recovery, GError **error);
