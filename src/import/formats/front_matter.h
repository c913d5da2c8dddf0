/* The YAML at the top of a Markdown note. */
#pragma once

#include <glib.h>
#include <jansson.h>

/* Its length with both of its lines of dashes; 0 if the text has none. */
gsize front_matter_length(const char *text);

/* The first `length` bytes as an object, with its own keys in lower case. Each plain value is a
 * string, in which a [[link]] is the name of its note. */
json_t *front_matter_read(const char *text, gsize length, GError **error);
