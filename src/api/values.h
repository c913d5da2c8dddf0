/* Checking a request against its command's parameters, and converting its values. */
#pragma once

#include "api/call.h"

/* Gives each value of the request to its parameter. Refuses what is unknown, missing or given
 * twice, and flags that cannot go together. */
void call_bind(Call *call, const Action *request);
/* Converts the values by their types, which for dates and sums takes the campaign's world. */
void call_convert(Call *call);
/* Converts a DEFERRED parameter, and returns whether the call is still without an error. */
gboolean call_read(Call *call, const char *name);
