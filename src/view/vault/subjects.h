/* What a vault has a note on, and which file each goes in. */
#pragma once

#include "view/report/phrases.h"

typedef enum {
    DRAWER_PEOPLE,
    DRAWER_UNITS,
    DRAWER_BATTLES,
    DRAWER_FACTIONS,
    DRAWER_PLACES,
    DRAWER_TOP,
    DRAWER_COUNT
} Drawer;
/* The folder of each; "" for the top. */
extern Keyword DRAWERS[];

/* A note that is not muster's any more has this before its key. */
#define FORMER "former-"

/* A file that is in one of the vault's folders already. */
typedef struct {
    Drawer drawer;
    const char *stem, *path;
    const char *text, *key; /* both NULL if it is not muster's */
} Found;

typedef struct {
    Drawer drawer;
    const char *key, *name;
    const char *stem, *path;
    const void *record; /* the Figure or the Annal; else NULL */
    GPtrArray *members; /* of a faction or a place: of Figure */
    GPtrArray *annals;  /* of a place: of Annal */
} Subject;

typedef struct {
    GPtrArray *all; /* of Subject: the index first */
    GHashTable *by_key;
} Subjects;

/* `found` is of Found. A note keeps its file for as long as its subject keeps its name, and never
 * takes a file that is not its own. */
Subjects subjects_gather(Arena *arena, const Chronicle *chronicle, const GPtrArray *found);
/* The one that a link points to, or NULL. */
Subject *subjects_find(Arena *arena, const Subjects *subjects, Topic topic, Id id,
                       const char *name);
/* The key of an edition's index. */
const char *index_key(gboolean for_players);
/* "People/Aldric.md" */
const char *drawer_path(Arena *arena, Drawer drawer, const char *stem);
