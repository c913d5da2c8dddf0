#include "render/action.h"

#include "model/names/name.h"
#include "render/terminal.h"

const char *action_command(Arena *arena, const Action *action)
{
    GString *line = g_string_new("muster ");
    g_string_append(line, action->command);
    FOR_EACH (const Argument, argument, action->arguments) {
        if (argument->name)
            g_string_append_printf(line, " --%s", argument->name);
        if (!argument->value || *argument->value)
            g_string_append_printf(line, " %s",
                                   argument->value ? name_quote(arena, argument->value) : "NAME");
    }
    return arena_keep(arena, g_string_free(line, FALSE));
}

const char *action_sentence(Arena *arena, const char *aim, const Action *action)
{
    return arena_printf(arena, "To %s, type `%s`.", aim,
                        terminal_clean(arena, action_command(arena, action)));
}

json_t *action_json(const Action *action)
{
    json_t *arguments = json_array();
    FOR_EACH (const Argument, argument, action->arguments)
        json_array_append_new(
            arguments, json_pack("{ss? ss?}", "name", argument->name, "value", argument->value));
    return json_pack("{ss so}", "command", action->command, "arguments", arguments);
}
