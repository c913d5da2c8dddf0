/* The parts of an Office Open XML file, which are found through their relationships. */
#pragma once

#include "base/arena.h"
#include "import/formats/archive.h"

/* What `part`, or the whole file for "", is related to: a table from the id of each relationship,
 * and from the end of its type ("/styles"), to a member of the archive. */
GHashTable *package_relations(Arena *arena, Archive *archive, const char *part, GError **error);
