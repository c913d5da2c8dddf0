/* Notes, and everything that is dated in one list. */
#pragma once

#include "campaign/campaign.h"

/* Adds `note` to the ledger of each name in `about`, or with none to nobody's. */
Entered *journal_add_note(Campaign *campaign, Entry *note, const GPtrArray *about, GError **error);
/* `about` are strings. A note with no date of its own joins the story of the open battle, and one
 * that is dated after today is a reminder. */
Entered *campaign_note(Campaign *campaign, const GPtrArray *about, gboolean secret,
                       Occasion occasion, GError **error);

/* As it is typed. NULL and UNDATED leave a part off. */
typedef struct {
    const char *name, *faction, *place, *search;
    Date since, until;
} JournalQuery;

/* Battles, entries and notes, newest first, in constant memory. */
gboolean campaign_journal(Campaign *campaign, JournalQuery query, HappeningSink sink, void *data,
                          GError **error);
/* Every entry of every ledger, oldest first. */
void campaign_entries(Campaign *campaign, StepSink sink, void *data);
