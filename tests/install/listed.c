#include "listed.h"

GPtrArray *listed_commands(void)
{
    const json_t *help = ask("help");
    GPtrArray *commands = arena_list(arena);
    for (size_t i = 0; i < json_array_size(help); i++) {
        const json_t *row = json_array_get(help, i);
        Listed *command = ARENA_NEW(arena, Listed);
        *command = (Listed){
            json_at(row, "name"), g_strchomp(LINE("muster %s", json_at(row, "name+arguments"))),
            text_split(arena, json_at(row, "flags.*.name"), ","), arena_list(arena)};
        for (size_t at = 0; at < json_array_size(json_object_get(row, "examples")); at++)
            g_ptr_array_add(command->examples, (char *)json_at(row, LINE("examples.%zu", at)));
        g_ptr_array_add(commands, command);
    }
    assert_true(commands->len > 0);
    return commands;
}
