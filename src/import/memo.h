/* What texts were found to mean. A long file says the same few things again and again. */
#pragma once

#include <glib.h>

/* A memo forgets all once it is large, so it only ever saves time. */
GHashTable *memo_new(void);
/* Whether `text` is remembered; if so, sets `meaning`. */
gboolean memo_find(GHashTable *memo, const char *text, gint64 *meaning);
void memo_keep(GHashTable *memo, const char *text, gint64 meaning);
