/* Writing in a henchman's ledger. */
#pragma once

#include "campaign/campaign.h"

/* A level, transfer, adjustment, leave or keep, as the GM gives it. */
typedef struct {
    EntryKind kind;
    const char *name;
    const char *liege; /* for a transfer */
    int value;         /* the adjustment; or the level, which may be UNKNOWN */
    Date date;         /* UNDATED is today */
    const char *note;
    const Form *form; /* a transfer's class and base, or NULL */
} Deed;

LedgerChange *campaign_enter(Campaign *campaign, const Deed *deed, GError **error);
LedgerChange *campaign_strike(Campaign *campaign, const char *name, int number, GError **error);

/* For this folder: makes the ledger of the saved `sheet` say what `form` says of his liege, level,
 * loyalty and hiring, taking him into service if he never was. `liege` is 0 where none is given. */
gboolean ledger_follow(Campaign *campaign, const Sheet *sheet, const Form *form, Id liege,
                       GError **error);
/* For this folder: saves a rolled check, with the entry that abuse or neglect makes. */
void ledger_keep_check(Campaign *campaign, Check *check);
