/* The morale systems that a campaign can play. */
#pragma once

#include "base/arena.h"
#include "model/morale/rulebook.h"
#include "model/morale/system.h"

/* What the rules provide. */
typedef struct {
    const System *const *built_in; /* ends in NULL; the first is the default */
    const System *(*from_book)(Arena *arena, const Rulebook *book);
} Registry;
typedef const Registry *Systems;

typedef struct {
    Arena *arena;
    Systems registry;
    GPtrArray *kept; /* of System: those built in, and then the campaign's own copies */
    GPtrArray *lent; /* the shipped ones that have been asked for besides */
} Shelf;

/* With the built-in systems alone. */
Shelf *shelf_new(Arena *arena, Systems registry);

/* A system from the text of its file, which is not on the shelf yet. */
const System *shelf_read(Shelf *shelf, const char *text, gsize length, GError **error);

/* Keeps it, in place of any with its id. */
void shelf_put(Shelf *shelf, const System *system);

/* The kept system called `text`, else the shipped one; else NULL, and an error that lists them. */
const System *shelf_find(Shelf *shelf, const char *text, GError **error);

/* The shipped system of that id, whatever the campaign has; or NULL. */
const System *shelf_shipped(Shelf *shelf, const char *id);

/* As strings: the kept, and then the other shipped ones. */
GPtrArray *shelf_ids(Arena *arena, const Shelf *shelf);

/* The highest that any kept system's dice can show. */
int shelf_highest_roll(const Shelf *shelf);
