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
