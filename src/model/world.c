#include "model/world.h"

World world_new(Arena *arena, Systems systems)
{
    World world = {.systems = systems, .system = systems[0], .settings = settings_new(arena)};
    for (; *systems; systems++)
        settings_declare(&world.settings, (*systems)->settings);
    return world;
}
