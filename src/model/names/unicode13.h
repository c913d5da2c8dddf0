/* Which characters Unicode 13 has: the version of GLib 2.68, the oldest that muster builds with.
 *
 * Unicode never changes how a character folds once it is assigned. So a stored key that folds only
 * these is the same under every GLib. */
#pragma once

#include <glib.h>

gboolean unicode13_has(gunichar c);
