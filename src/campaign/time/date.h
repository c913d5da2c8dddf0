/* The campaign's today. */
#pragma once

#include "campaign/campaign.h"

/* Both move today, and return whose wages fell due on the way, of Payment. */
GPtrArray *campaign_set_today(Campaign *campaign, Date date, GError **error);
GPtrArray *campaign_advance(Campaign *campaign, int count, Span span, GError **error);
