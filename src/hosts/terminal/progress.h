/* A progress bar on stderr, if that is a terminal and the work takes a while. */
#pragma once

#include <glib.h>

/* `total` is 0 where it is not known. A NULL `doing` takes the bar away. */
void progress_show(const char *doing, gint64 done, gint64 total);
