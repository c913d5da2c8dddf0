/* Small files of [sections] and key = value lines, as calendars and morale systems are. */
#pragma once

#include "base/arena.h"

/* The text of such a file, which may be at most 64 KiB; `length` is set to its bytes. */
char *keyfile_read(Arena *arena, const char *path, gsize *length, GError **error);

/* Takes UTF-8 with or without a byte order mark. The caller frees the result. */
GKeyFile *keyfile_parse(const char *text, gsize length, GError **error);

/* Reads one line of a section. Both texts last as long as the arena. */
typedef gboolean (*KeyReader)(void *data, const char *key, const char *value, GError **error);

/* Reads each line of a section in order, and puts the section and the key before any error. */
gboolean keyfile_each(Arena *arena, GKeyFile *file, const char *section, KeyReader read, void *data,
                      GError **error);
