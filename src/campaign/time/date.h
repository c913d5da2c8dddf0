/* The campaign's today. */
#pragma once

#include "campaign/campaign.h"

/* Both move today, and return whose wages fell due on the way, of Payment. */
GPtrArray *campaign_set_today(Campaign *campaign, Date date, GError **error);
GPtrArray *campaign_advance(Campaign *campaign, int count, Span span, GError **error);

/* Makes the campaign read as it would with today set to the end of `date`, and changes nothing in
 * the file. */
gboolean campaign_look_at(Campaign *campaign, Date date, GError **error);

/* What is done between these two is done as on `date`, which may be UNDATED. Today ends where it
 * was, unless `date` is later. */
gboolean campaign_visit(Campaign *campaign, Date date, Date *home, GError **error);
gboolean campaign_return(Campaign *campaign, Date home, GError **error);
