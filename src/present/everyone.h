/* The list of everyone. */
#pragma once

#include "render/out.h"

/* `everyone` is of Ranked, and is `narrowed` if a filter has left some out. */
void view_everyone(Out *out, const GPtrArray *everyone, gboolean narrowed);
