/* Who is owed what, and paying them. */
#pragma once

#include "campaign/campaign.h"

/* Everyone with a wage or a debt, of Earner, by liege and then name. */
GPtrArray *campaign_payroll(Campaign *campaign);

typedef struct {
    const char *name, *liege; /* both NULL for everyone */
    Money amount;             /* for one name; UNKNOWN is all that is owed */
    const char *note;
} PayOrder;

/* Of Payment: empty where nothing was owed. */
GPtrArray *campaign_pay(Campaign *campaign, const PayOrder *order, GError **error);

/* For this folder: brings the terms of a wage into line with the saved `sheet` and the house
 * rules, from today on. `payday` is a first payday that the GM names, or UNDATED. */
gboolean payroll_follow(Campaign *campaign, const Sheet *sheet, Date payday, GError **error);
