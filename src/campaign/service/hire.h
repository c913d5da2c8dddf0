/* Offering someone work as a henchman. */
#pragma once

#include "campaign/campaign.h"

/* Rolls his answer, and adds him from the form if he takes the job. The form has his name and his
 * liege. */
Hiring *campaign_hire(Campaign *campaign, Form *form, int bonus, GError **error);
