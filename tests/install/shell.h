/* Other programs, run from a test's folder. */
#pragma once

#include "cli.h"

/* Skips the test, saying so, unless `program` is on the PATH. */
void need_program(const char *program);
/* Runs a line of sh, which must exit with 0 and print nothing on stderr. Returns its stdout. */
const char *shell_run(const char *line);
/* Starts `command` on a terminal of its own, types `keys`, and waits for it to end. Returns what
 * the terminal showed. Its home is the test's folder, and the binary is first on its PATH. */
const char *shell_type(const char *command, const char *keys);
