/* The file of -o, which takes the place of an old one only once it is whole. */
#pragma once

#include "api/call.h"

/* Fills `out`, and returns what it holds, as in "12 rows". It reports failure in the Call. */
typedef const char *(*Writer)(Call *call, Document *out);

// clang-format off
#define OUTPUT_FLAG(help) {"output", &A_FILE, help, .letter = 'o'}
// clang-format on

/* Runs `writer` into the file at `path` in `format`, and says so. A file that is there is replaced
 * only if it is empty, or an earlier one of the same kind. */
void call_write_file(Call *call, const char *path, Format format, Writer writer);
