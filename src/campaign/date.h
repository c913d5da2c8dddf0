/* The campaign's today. */
#pragma once

#include "campaign/campaign.h"

/* Both move today, and return whose wages fell due on the way, of Payment. */
GPtrArray *campaign_set_today(Campaign *campaign, Date date, GError **error);
GPtrArray *campaign_advance(Campaign *campaign, int count, Span span, GError **error);

/* For this folder: makes way for a record of that date, moving today forward if it must. */
gboolean today_reach(Campaign *campaign, Date date, GError **error);
/* For this folder: the same for `*date`, which becomes today if it is UNDATED. */
gboolean today_date_record(Campaign *campaign, Date *date, GError **error);
