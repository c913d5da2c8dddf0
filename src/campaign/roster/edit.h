/* Adding to the roster, and changing it. */
#pragma once

#include "campaign/campaign.h"

/* The form has the name. */
Profile *campaign_add(Campaign *campaign, Role role, const Form *form, GError **error);
/* A name in the form is a new one. */
Profile *campaign_edit(Campaign *campaign, Role role, const char *name, const Form *form,
                       GError **error);
/* Removes the sheet of exactly that name, among a set of Sort, and returns it. */
Sheet *campaign_remove(Campaign *campaign, int sorts, const char *name, GError **error);
