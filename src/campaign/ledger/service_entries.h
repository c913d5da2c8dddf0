/* Writing entries in a henchman's ledger. */
#pragma once

#include "campaign/context.h"

enum { FIRST_LEVEL = 1 };

/* Adds `entry` to the ledger of the saved `sheet`, unless it makes no sense on its date. */
gboolean ledger_write(Campaign *campaign, const Sheet *sheet, Entry *entry, GError **error);
/* Refuses a ledger by which he would serve himself, on `date` or later. */
gboolean ledger_refuse_cycle(Campaign *campaign, const Sheet *sheet, Date date, GError **error);
/* Makes the ledger of the saved `sheet` say what `form` says of his liege, level,
 * loyalty and hiring, taking him into service if he never was. `liege` is 0 where none is given. */
gboolean ledger_follow(Campaign *campaign, const Sheet *sheet, const Form *form, Id liege,
                       GError **error);
