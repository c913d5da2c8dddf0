/* From the words of a command line to a Call. */
#pragma once

#include "api/call.h"

/* Finds the command in `argv`, whose first word is the program's name, and reads its flags and
 * arguments. Look at the Call's error. */
Call call_parse(Arena *arena, int argc, char **argv);
/* Refuses `word` as a command, suggesting the nearest. `under` is the word before it, or NULL. */
void call_refuse_command(Call *call, const char *under, const char *word);
