/* Keeping the terms of a wage in step with its sheet. */
#pragma once

#include "campaign/internal/context.h"

/* Brings the terms of a wage into line with the saved `sheet` and the house
 * rules, from today on. `payday` is a first payday that the GM names, or UNDATED. */
gboolean wage_terms_follow(Campaign *campaign, const Sheet *sheet, Date payday, GError **error);
