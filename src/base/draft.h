/* A file that is written beside its place and takes that place only when it is whole. */
#pragma once

#include <glib.h>

typedef struct {
    char *path;   /* where the writing goes */
    char *target; /* with links resolved, so that a link stays a link */
    char *like;   /* the file whose permissions it will have, or NULL */
} Draft;

/* Creates the empty draft of `target`. If there is a file `like`, the draft is private until it is
 * published with that file's permissions. */
gboolean draft_start(Draft *draft, const char *target, const char *like, GError **error);
/* Moves the draft to its target. Unless `replace`, a file that is there is left alone, and the move
 * is refused. */
gboolean draft_publish(Draft *draft, gboolean replace, GError **error);
/* Removes the draft, if it was not published. */
void draft_clear(Draft *draft);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Draft, draft_clear)
