/* What holds for the whole of a campaign. */
#pragma once

#include "model/morale/shelf.h"
#include "model/morale/system.h"
#include "model/time/calendar.h"

typedef struct {
    const char *name;     /* or NULL */
    Shelf *shelf;         /* all that it can play */
    const System *system; /* for units and one-off groups that choose none */
    Calendar calendar;
    Date today; /* a full day, or UNDATED */
    Id party;   /* the one that is playing, or 0 */
    const char *party_name;
    Settings settings;
} World;

/* One with no name, calendar or date, under the first of `systems`, and with the standard settings
 * of them all. */
World world_new(Arena *arena, Systems systems);

/* Puts a system on the shelf, with its settings. */
void world_keep(World *world, const System *system);

/* The id of every modifier of its systems, each once, as a list of strings. */
GPtrArray *world_modifier_ids(Arena *arena, const World *world);

/* Gives the calendar the eras that the settings name. */
void world_name_eras(World *world);
