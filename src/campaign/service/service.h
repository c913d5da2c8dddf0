/* Writing in a henchman's ledger. */
#pragma once

#include "campaign/campaign.h"
#include "model/roster/entry_kinds.h"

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
