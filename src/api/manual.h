/* The man page and docs/commands.md, from the command table. */
#pragma once

#include "present/manual.h"

void manual_write(const Manual *manual);
