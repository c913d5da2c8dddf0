#include "api/command.h"

#include "rules/morale/registry.h"

#include <string.h>

const CommandGroup COMMAND_GROUPS[] = {{"The campaign", CAMPAIGN_COMMANDS},
                                       {"The roster", ROSTER_COMMANDS},
                                       {"The roster", TROOPS_COMMANDS},
                                       {"The roster", SERVICE_COMMANDS},
                                       {"Money", WAGE_COMMANDS},
                                       {"Looking things up", JOURNAL_COMMANDS},
                                       {"Morale", MORALE_COMMANDS},
                                       {"Published games", SYSTEM_COMMANDS},
                                       {"At the table", PLAY_COMMANDS},
                                       {"At the table", SCREEN_COMMANDS},
                                       {"At the table", FIGHT_COMMANDS},
                                       {"History", BATTLE_COMMANDS},
                                       {"History", HISTORY_COMMANDS},
                                       {"Import and export", IMPORT_EXPORT_COMMANDS},
                                       {"Import and export", REPORT_COMMANDS},
                                       {"Import and export", VAULT_COMMANDS},
                                       {"Undo and backups", MAINTENANCE_COMMANDS},
                                       {"Help", HELP_COMMANDS},
                                       {"", UNLISTED_COMMANDS},
                                       {0}};

const Flag GLOBAL_FLAGS[] = {
    {"file", "FILE",
     "the campaign file to use, in place of $MUSTER_FILE or the nearest campaign.db", NULL, 'f'},
    {"json", NULL, "print the answer as JSON, for scripts"},
    {"csv", NULL, "print a list as CSV"},
    {"markdown", NULL, "print a list or a sheet as Markdown"},
    {"color", "auto|always|never",
     "when to use colour; auto uses it in a terminal, unless NO_COLOR is set"},
    {"roll", "N[,N...]",
     "use the dice that you rolled, in the order that they are needed; muster rolls any others",
     NULL, 'r'},
    {"hold", NULL, "do not roll checks; leave them due until you give your own dice"},
    {"seed", "N", "make muster roll the same dice each time that you give this number"},
    {"help", NULL, "show a command's flags and examples", NULL, 'h'},
    {"version", NULL, "print muster's version"},
    {0}};

gboolean group_opens(const CommandGroup *group)
{
    return group == COMMAND_GROUPS || !g_str_equal(group[-1].title, group->title);
}

const Command *command_named(const char *name)
{
    for (const CommandGroup *group = COMMAND_GROUPS; group->title; group++)
        for (const Command *command = group->commands; command->name; command++)
            if (g_str_equal(command->name, name))
                return command;
    return NULL;
}

GPtrArray *commands_under(Arena *arena, const char *word)
{
    GPtrArray *found = arena_list(arena);
    for (const CommandGroup *group = COMMAND_GROUPS; group->title; group++)
        for (const Command *command = group->commands; command->name; command++)
            if (!(command->traits & UNLISTED) &&
                (!word || (g_str_has_prefix(command->name, word) &&
                           strchr(" ", command->name[strlen(word)]))))
                g_ptr_array_add(found, (void *)command);
    return found;
}

static void add_flag(Arena *arena, GPtrArray *flags, Flag flag)
{
    g_ptr_array_add(flags, arena_keep(arena, g_memdup2(&flag, sizeof flag)));
}

static void add_field(Arena *arena, GPtrArray *flags, const Field *field)
{
    static const char *const placeholders[] = {
        [TYPE_PERSON] = "PERSON", [TYPE_NUMBER] = "N",        [TYPE_ALIGNMENT] = "ALIGNMENT",
        [TYPE_TRAITS] = "TRAIT",  [TYPE_MONEY] = "SUM",       [TYPE_DATE] = "DATE",
        [TYPE_NOTES] = "TEXT",    [TYPE_FACTION] = "FACTION", [TYPE_PLACE] = "PLACE",
        [TYPE_SHARE] = "SHARE",   [TYPE_SYSTEM] = "SYSTEM",   [TYPE_SCORE] = "SCORE",
        [TYPE_OWN] = "KEY=VALUE"};
    add_flag(arena, flags,
             (Flag){field->name, placeholders[field->type], field->help, field->words});
    if (field->type == TYPE_PLACE)
        add_flag(arena, flags, (Flag)ALIAS("at", "PLACE", "place"));
    if (field->type == TYPE_YES_NO)
        add_flag(arena, flags,
                 (Flag){arena_printf(arena, "no-%s", field->name), NULL,
                        arena_printf(arena, "the opposite of --%s", field->name)});
}

GPtrArray *command_flags(Arena *arena, const Command *command)
{
    GPtrArray *flags = arena_list(arena);
    if (command->traits & RENAMES)
        add_flag(arena, flags, (Flag){"rename", "NAME", "change the name"});
    for (const Flag *flag = command->flags; flag && flag->name; flag++)
        g_ptr_array_add(flags, (void *)flag);
    if (command->traits & SECRETIVE)
        add_flag(arena, flags,
                 (Flag){"secret", NULL, "keep it from the players, until you reveal it"});
    for (const Field *field = FIELDS; field < FIELDS + FIELD_COUNT; field++)
        if ((field->roles & command->sheet) && (field->uses & USE_FLAG))
            add_field(arena, flags, field);
    return flags;
}

const char *flag_value(Arena *arena, const Flag *flag)
{
    return flag->value || !flag->words ? flag->value : keyword_choices(arena, flag->words);
}

const char *flag_help(Arena *arena, const Flag *flag)
{
    const System *system = system_owning(flag->name);
    return system ? arena_printf(arena, "%s (%s)", flag->help, system->id) : flag->help;
}

const char *flag_label(Arena *arena, const Flag *flag, const char *value)
{
    return arena_printf(arena, "%s--%s%s%s",
                        flag->letter ? arena_printf(arena, "-%c, ", flag->letter) : "", flag->name,
                        value ? " " : "", value ? value : "");
}

const char *command_usage(Arena *arena, const Command *command)
{
    return arena_printf(arena, "muster %s%s%s", command->name, *command->arguments ? " " : "",
                        command->arguments);
}
