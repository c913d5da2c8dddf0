/* The man page and docs/commands.md, from the command table. */
#pragma once

#include "view/manual.h"

void manual_write(const Manual *manual);
