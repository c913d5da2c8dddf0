/* Writing a form to the roster, for `add`, `edit` and imports alike. */
#pragma once

#include "campaign/context.h"

/* Applies `form` to a new or a loaded sheet, and saves it with its ledger and its
 * wage. With `exact`, the form's names are taken only as they stand. */
gboolean roster_write(Campaign *campaign, Role role, Sheet *sheet, const Form *form, gboolean exact,
                      GError **error);
