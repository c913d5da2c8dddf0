/* What the GM should see to. */
#pragma once

#include "campaign/campaign.h"

/* The open battle if there is one, and else what needs attention. */
Overview *campaign_status(Campaign *campaign);
