/* Something that the GM might do next. It is a request that is not yet made, and each host words it
 * in its own way: as a command to type, or as a button. */
#pragma once

#include "base/arena.h"

/* One parameter of a command. */
typedef struct {
    const char *name;  /* a flag's, without dashes; NULL for the next argument */
    const char *value; /* "" for a flag that takes none; NULL where the GM must choose it */
} Argument;

typedef struct {
    const char *command;  /* as the table of commands names it: "henchman keep" */
    GPtrArray *arguments; /* of Argument */
} Action;

Action *action_new(Arena *arena, const char *command, const Argument *arguments, gsize count);

/* ACTION(arena, "unit edit", {NULL, unit->name}, {"leader"}) */
#define ACTION(arena, command, ...)                                                                \
    action_new(arena, command, (const Argument[]){__VA_ARGS__},                                    \
               sizeof((const Argument[]){__VA_ARGS__}) / sizeof(Argument))
