/* Help, from the command table. */
#pragma once

#include "api/call.h"

/* Help on a command, on the commands that begin with a word, or with NULL on all of muster. */
void help_show(Call *call, const char *topic);
