/* What the GM might do next. */
#pragma once

#include "render/document.h"

/* A button, or a sentence with the command to type. `aim` goes on from "To", as "pay all that is
 * owed" does. */
void view_suggestion(Document *doc, const char *aim, const Action *action);
