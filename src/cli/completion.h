/* Completion, from the command table's placeholders. */
#pragma once

#include "cli/common/call.h"

/* Offers what a word may become. The call's arguments are how many words stand before that word,
 * what is typed of it, and then the words of the whole line; all unquoted, and without "muster". */
void complete_line(Call *call);
