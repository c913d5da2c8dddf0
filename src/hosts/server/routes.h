/* What the server answers to each request, and the guards that come first. */
#pragma once

#include "hosts/server/site.h"

#include <microhttpd.h>

/* Serves the site on `listener`, with a thread for each connection, so that a slow one holds up no
 * other. NULL if it cannot. */
struct MHD_Daemon *routes_serve(const Site *site, gintptr listener);
