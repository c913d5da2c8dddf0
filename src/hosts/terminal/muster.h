/* One whole command, from its words to its exit code. */
#pragma once

#include "api/session.h"

#include <stdio.h>

enum { EXIT_DONE, EXIT_REFUSED, EXIT_USAGE, EXIT_UNPRINTED };

/* `argv` begins with the program's name. No lock is held between two calls. */
int muster_run(Session *session, int argc, char **argv);
