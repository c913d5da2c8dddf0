#include "model/action.h"

Action *action_new(Arena *arena, const char *command, const Argument *arguments, gsize count)
{
    Action *action = ARENA_NEW(arena, Action);
    *action = (Action){command, arena_list(arena)};
    for (gsize i = 0; i < count; i++)
        g_ptr_array_add(action->arguments,
                        arena_keep(arena, g_memdup2(&arguments[i], sizeof *arguments)));
    return action;
}
