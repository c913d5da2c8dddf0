/* Recording a command's changes, for undo. */
#pragma once

#include "store/internal/query.h"

/* Starts recording the changes of the transaction. */
void recording_start(Store *store);
/* Logs `command`, and keeps what was recorded as a step; it does neither if that is nothing. Where
 * no recording was started, it only logs. */
void recording_finish(Store *store, const char *command);
