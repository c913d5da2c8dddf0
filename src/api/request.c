#include "api/request.h"

#include "api/command.h"
#include "base/error.h"
#include "model/names/name.h"

void request_add(Arena *arena, Action *request, const char *name, const char *value)
{
    Argument *argument = ARENA_NEW(arena, Argument);
    *argument = (Argument){name, value};
    g_ptr_array_add(request->arguments, argument);
}

const char *request_value(const Action *request, const char *name)
{
    const char *value = NULL;
    FOR_EACH (const Argument, argument, request->arguments)
        if (g_strcmp0(argument->name, name) == 0)
            value = argument->value ? argument->value : "";
    return value;
}

static char *number_digits(const json_t *number)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strdup(g_ascii_formatd(digits, sizeof digits, "%.15g", json_number_value(number)));
}

static gboolean add_one(Arena *arena, Action *request, const char *name, const json_t *value)
{
    const json_t *inner = name ? NULL : json_object_get(value, "value");
    if (json_is_string(inner) || json_is_null(inner))
        request_add(arena, request,
                    arena_text(arena, json_string_value(json_object_get(value, "name"))),
                    arena_text(arena, json_string_value(inner)));
    else if (json_is_string(value))
        request_add(arena, request, name, arena_text(arena, json_string_value(value)));
    else if (json_is_number(value))
        request_add(arena, request, name, arena_keep(arena, number_digits(value)));
    else if (name && json_is_true(value))
        request_add(arena, request, name, "");
    else
        return name && (json_is_false(value) || json_is_null(value));
    return TRUE;
}

static gboolean add_all(Arena *arena, Action *request, const char *name, const json_t *value)
{
    gboolean read = json_is_array(value) || add_one(arena, request, name, value);
    for (size_t i = 0; i < json_array_size(value); i++)
        read &= add_one(arena, request, name, json_array_get(value, i));
    return read;
}

static gboolean add_named(Arena *arena, Action *request, json_t *object)
{
    gboolean read = !object || json_is_object(object);
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (object, name, value)
        read &= add_all(arena, request, arena_text(arena, name), value);
    return read;
}

Action *request_from_json(Arena *arena, const json_t *json, GError **error)
{
    const char *command = json_string_value(json_object_get(json, "command"));
    json_t *arguments = json_object_get(json, "arguments");
    Action *request = action_new(arena, arena_text(arena, command), NULL, 0);
    if (command &&
        (json_is_array(arguments) ? add_all(arena, request, NULL, arguments)
                                  : add_named(arena, request, arguments)) &&
        add_named(arena, request, json_object_get(json, "flags")))
        return request;
    error_set_notice(error, FAULT_USAGE, NOTICE("malformed_request"));
    return NULL;
}

const char *request_line(Arena *arena, const Action *request)
{
    const Command *command = command_named(request->command);
    const GPtrArray *flags = command_all_flags(arena, command);
    g_autoptr(GString) line = g_string_new(request->command);
    FOR_EACH (const Argument, argument, request->arguments) {
        const Parameter *flag = argument->name ? parameter_find(flags, argument->name) : NULL;
        if (flag)
            g_string_append_printf(line, " --%s", flag->name);
        if (!flag || flag->type->kind != PARAM_SWITCH)
            g_string_append_printf(line, " %s", name_quote(arena, argument->value));
    }
    return arena_keep(arena, g_utf8_make_valid(line->str, -1));
}
