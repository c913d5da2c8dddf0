/* What the targets for files that are read whole share. */
#pragma once

#include "import/source.h"

/* Reads the file as the roster or the battles that `choice` picks, and asserts that each row is
 * text, and is not numbered before the last. */
void fuzz_read_table(Arena *arena, const char *path, FileFormat format, int choice);
