/* The prompt, at a terminal or from a script. */
#pragma once

#include "api/call.h"

void prompt_play(Call *call);
