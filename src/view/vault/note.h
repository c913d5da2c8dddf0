/* One note of a vault, and how it is laid over the file that the GM may have written in.
 *
 * A file has YAML front matter, and then muster's part between two markers, each a line of its
 * own. The first marker names what the note is about, so a file is known whatever its name. */
#pragma once

#include "base/arena.h"

#include <jansson.h>

typedef struct {
    const char *key; /* "person-12" */

    json_t *front;    /* an object of plain values */
    const char *body; /* Markdown */
} Note;

/* The key in a file's marker; NULL for a file that is not muster's, or has lost a marker. */
const char *note_key(Arena *arena, const char *file);
/* The text of the file once it holds `note`. `old` is NULL, or has a key; of its front matter, only
 * the note's own properties change. */
char *note_lay(Arena *arena, const Note *note, const char *old);
/* Whether a file that has a key holds anything that the GM wrote. `properties` are muster's. */
gboolean note_has_own_text(Arena *arena, const char *file, const json_t *properties);
