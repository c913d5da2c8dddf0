/* A suggested action, as a command to type and as data. */
#pragma once

#include "model/action.h"

#include <jansson.h>

/* "muster unit edit 'Red Pikes' --leader NAME" */
const char *action_command(Arena *arena, const Action *action);
/* "To pay all that is owed, type `muster pay --all`." */
const char *action_sentence(Arena *arena, const char *aim, const Action *action);
/* Its `command`, and its `arguments` with a `name` and a `value` for each. */
json_t *action_json(const Action *action);
