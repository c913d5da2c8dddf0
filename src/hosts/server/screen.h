/* `muster screen`, which hands over to the server once it knows that the campaign opens. */
#pragma once

#include "api/call.h"

void screen_start(Call *call);
