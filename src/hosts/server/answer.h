/* What muster does for one request to the screen's server. */
#pragma once

#include "api/call.h"

/* `answer board` and `answer players` print a page's data. `answer run` reads the body of a POST
 * from stdin, runs its command, and prints the whole reply. */
void answer_request(Call *call);
