/* What the server prints once it is listening. */
#pragma once

#include "hosts/server/site.h"

/* The links, in sentences or as one line of JSON. On a network they come with a warning, and the
 * sentences with QR codes. */
void welcome_print(const Site *site, gboolean as_json, gboolean on_network);
