/* One whole command, from its words to its exit code. */
#pragma once

#include <stdio.h>

/* `argv` begins with the program's name. Nothing is kept, open or locked between two calls. */
int muster_run(int argc, char **argv, FILE *output, FILE *errors);
