/* Making a request, which is an Action: a command's name, and values for its parameters. A value
 * has its parameter's name, or no name if it is the next argument. */
#pragma once

#include "model/action.h"

#include <jansson.h>

/* `name` is NULL for the next argument, and `value` is "" for a switch. */
void request_add(Arena *arena, Action *request, const char *name, const char *value);
/* The last value with that name, or NULL. */
const char *request_value(const Action *request, const char *name);
/* Reads {"command": "unit recruit", "arguments": ["pikes", 9], "flags": {"secret": true}}. The
 * arguments may also be an object, by their names. They may also be a list of objects with a `name`
 * and a `value`, as a suggested action has them. A list repeats a parameter, false and null leave
 * it out, and a number stands for its digits. */
Action *request_from_json(Arena *arena, const json_t *json, GError **error);
/* The request as it could be typed after "muster ". */
const char *request_line(Arena *arena, const Action *request);
