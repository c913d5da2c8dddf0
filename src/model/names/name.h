/* Names and notes: what is allowed in them. All text here is valid UTF-8. */
#pragma once

#include "model/names/name_key.h"
#include "model/names/nearest.h"

enum { NAME_MOST_CHARACTERS = 200, NOTES_MOST_BYTES = 64 * 1024 };

/* `text` without its extra spaces; refused if empty, invisible, too long or holding a control
 * character. */
char *name_parse(Arena *arena, const char *text, GError **error);
/* As name_parse, and refuses the words that commands and imports give another meaning. */
char *name_parse_roster(Arena *arena, const char *text, GError **error);
/* Sets `notes` to `text` trimmed and with \n line ends, or to NULL if nothing is left. */
gboolean notes_parse(Arena *arena, const char *text, const char **notes, GError **error);
/* `name` as it would be typed in a shell: quoted where it needs to be. */
const char *name_quote(Arena *arena, const char *name);
