/* Running a command. Its transaction opens and closes here, and nowhere else. */
#pragma once

#include "api/call.h"

/* Runs a parsed call into its Out, and commits unless it fails. */
void call_run(Call *call);
/* Runs the command `line`, without "muster ", within `outer`'s transaction, and into `out`. An
 * error becomes `outer`'s. */
void call_run_within(Call *outer, const char *line, Out *out);
/* The campaign's path: --file, $MUSTER_FILE, or the nearest campaign.db. Where there is none, or
 * unless `search`, it is campaign.db in this folder. */
const char *call_campaign_path(const Call *call, gboolean search);

/* For a command that does not open the campaign itself: fails the call unless it can be read, and
 * prints any warning about it at once. */
gboolean call_campaign_opens(Call *call);
