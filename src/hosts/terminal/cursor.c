#include "hosts/terminal/cursor.h"

#include "hosts/terminal/parse.h"

#include <string.h>

gboolean cursor_at_flag(const Cursor *cursor, const char *word)
{
    return !cursor->awaited && !cursor->flags_ended && word_is_flag(word);
}

static GPtrArray *flags_for(Arena *arena, const Command *command)
{
    GPtrArray *flags = command_all_flags(arena, command);
    if (!command || !(command->traits & LISTS))
        g_ptr_array_remove(flags, (void *)parameter_find(flags, "csv"));
    return flags;
}

static void take_argument(Arena *arena, Cursor *cursor, const char *word)
{
    GPtrArray *arguments = cursor->arguments;
    g_ptr_array_add(arguments, (char *)word);
    if (cursor->command || arguments->len > 2)
        return;
    const char *name = arguments->len == 1
                           ? word
                           : arena_printf(arena, "%s %s", (char *)arguments->pdata[0], word);
    const Command *command = command_named(name);
    cursor->flags = flags_for(arena, command);
    /* `date` may yet become `date set`. */
    if (command && commands_under(arena, name)->len == 1) {
        cursor->command = command;
        g_ptr_array_set_size(arguments, 0);
    }
}

static void take_word(Arena *arena, Cursor *cursor, const char *word)
{
    const Parameter *flag = cursor->awaited;
    const char *value = word;
    if (cursor_at_flag(cursor, word) && word[1]) {
        cursor->flags_ended = g_str_equal(word, "--");
        flag = word_flag(cursor->flags, word, &value);
    } else if (!flag) {
        take_argument(arena, cursor, word);
    }
    cursor->awaited = flag && !value && flag->type->kind != PARAM_SWITCH ? flag : NULL;
    if (flag && value && g_str_equal(flag->name, "file"))
        cursor->file = value;
}

Cursor cursor_after(Arena *arena, const GPtrArray *words, guint count)
{
    Cursor cursor = {.arguments = arena_list(arena), .flags = flags_for(arena, NULL)};
    for (guint i = 0; i < MIN(count, words->len); i++)
        take_word(arena, &cursor, words->pdata[i]);
    return cursor;
}
