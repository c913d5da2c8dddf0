#include "api/help.h"

#include "api/parse.h"
#include "render/grid.h"
#include "render/values.h"

#include <string.h>

static void heading(Out *out, const char *title)
{
    out_gap(out);
    out_line(out, "%s", out_paint(out, STYLE_BOLD, title));
}

/* A long choice of words goes with the help, where it can wrap. */
static void add_flag(Out *out, Grid *grid, const Flag *flag)
{
    enum { LONGEST_VALUE = 18 };
    Arena *arena = out->arena;
    const char *value = flag_value(arena, flag);
    const char *help = flag_help(arena, flag);
    if (value && strlen(value) > LONGEST_VALUE && strchr(value, '|')) {
        help =
            arena_printf(arena, "%s: %s", help, text_join(arena, text_split(arena, value, "|"), 0));
        value = "WORD";
    }
    GRID_ROW(grid, flag_label(arena, flag, value), help);
}

/* A long one is continued as a shell would take it, and never within quotes. */
static void show_examples(Out *out, const char *examples)
{
    const GPtrArray *lines = text_split(out->arena, examples, "\n");
    FOR_EACH (char, line, lines) {
        gboolean quoted = FALSE;
        for (char *at = line; *at; at++) {
            quoted ^= *at == '"';
            if (quoted && *at == ' ')
                *at = *TERMINAL_TIE;
        }
        const char *whole = arena_printf(out->arena, out->at_prompt ? "%s" : "muster %s", line);
        int room =
            out->width - (int)strlen(terminal_width(whole) + 2 > out->width ? "     \\" : "  ");
        const GPtrArray *parts = terminal_wrap(out->arena, whole, room, room);
        FOR_EACH (const char, part, parts)
            out_verbatim(out,
                         arena_printf(out->arena, "  %s%s%s\n", part_at ? "  " : "", part,
                                      part_at + 1 < parts->len && !out->at_prompt ? " \\" : ""));
    }
}

static void show_details(Out *out, const char *details)
{
    heading(out, "What you can type");
    Grid *grid = grid_new(out, 2, "lw", NULL);
    const GPtrArray *lines = text_split(out->arena, details, "\n");
    FOR_EACH (const char, line, lines)
        grid_add(grid, (const char *const *)text_split(out->arena, line, "\t")->pdata);
    grid_end(grid);
}

static void show_command(Out *out, const Command *command)
{
    out_line(out, "%s", out_paint(out, STYLE_BOLD, command_usage(out->arena, command)));
    out_line(out, "  %c%s.", g_ascii_toupper(*command->summary), command->summary + 1);
    if (command->details)
        show_details(out, command->details);
    if (out->at_prompt && (command->traits & SHELL_ONLY))
        return;
    const GPtrArray *flags = command_flags(out->arena, command);
    if (flags->len)
        heading(out, "Flags");
    Grid *grid = grid_new(out, 2, "lw", NULL);
    FOR_EACH (const Flag, flag, flags)
        add_flag(out, grid, flag);
    grid_end(grid);
    heading(out, "Examples");
    show_examples(out, command->examples);
}

static void show_opening(Out *out)
{
    out_line(out, "muster keeps a campaign's leaders, units, henchmen and battles, and works out "
                  "their morale.");
    out_gap(out);
    out_line(out, "Usage: muster COMMAND [ARGUMENTS] [FLAGS]");
}

static void show_first_steps(Out *out)
{
    heading(out, "Examples");
    show_examples(out, "demo\n"
                       "fight Ambush --attacker \"12 hobgoblins\" --defender \"8 soldiers\"\n"
                       "hit hobgoblins 3");
}

/* The first word of each command under the heading that `group` opens. */
static const char *first_words(Arena *arena, const CommandGroup *group)
{
    GPtrArray *words = arena_list(arena);
    do {
        for (const Command *command = group->commands; command->name; command++) {
            char *word = text_split(arena, command->name, " ")->pdata[0];
            if (!g_ptr_array_find_with_equal_func(words, word, g_str_equal, NULL))
                g_ptr_array_add(words, word);
        }
    } while (!group_opens(++group));
    return text_join(arena, words, 0);
}

static void show_overview(Out *out)
{
    static Keyword evening[] = {"status", "show", "morale", "fight",        "hit", "next",
                                "rally",  "end",  "undo",   "date advance", NULL};
    show_opening(out);
    heading(out, "The ten commands that an evening needs");
    Grid *grid = grid_new(out, 2, "lw", NULL);
    for (Keyword *name = evening; *name; name++)
        GRID_ROW(grid, *name, command_named(*name)->summary);
    grid_end(grid);
    heading(out, "All of the commands");
    grid = grid_new(out, 2, "lw", NULL);
    for (const CommandGroup *group = COMMAND_GROUPS; group->title; group++)
        if (group_opens(group) && !(group->commands->traits & UNLISTED))
            GRID_ROW(grid, group->title, first_words(out->arena, group));
    grid_end(grid);
    show_first_steps(out);
    out_gap(out);
    out_line(out, "`muster help fight` explains one command, and `muster help --all` describes "
                  "them all.");
    if (!out->at_prompt)
        out_line(out, "To type less during a battle, try `muster play` or `muster screen`.");
}

static void show_all(Out *out)
{
    show_opening(out);
    Grid *grid = grid_new(out, 0, "lw", NULL);
    for (const CommandGroup *group = COMMAND_GROUPS; group->title; group++) {
        if (group->commands->traits & UNLISTED)
            continue;
        if (group_opens(group)) {
            GRID_ROW(grid, NULL, NULL);
            GRID_ROW(grid, out_paint(out, STYLE_BOLD, group->title), NULL);
        }
        for (const Command *command = group->commands; command->name; command++)
            GRID_ROW(grid, arena_printf(out->arena, TERMINAL_TIE TERMINAL_TIE "%s", command->name),
                     command->summary);
    }
    grid_end(grid);
    heading(out, "Flags for any command");
    grid = grid_new(out, 2, "lw", NULL);
    for (const Flag *flag = GLOBAL_FLAGS; flag->name; flag++)
        add_flag(out, grid, flag);
    grid_end(grid);
    show_first_steps(out);
}

static void show_family(Out *out, const GPtrArray *commands)
{
    FOR_EACH (const Command, command, commands) {
        out_line(out, "%s", out_paint(out, STYLE_BOLD, command_usage(out->arena, command)));
        out_line(out, "  %s", command->summary);
    }
    heading(out, "Examples");
    FOR_EACH (const Command, command, commands)
        show_examples(out, text_split(out->arena, command->examples, "\n")->pdata[0]);
    out_gap(out);
    out_line(out, "`muster help %s` shows one command's flags.",
             ((const Command *)commands->pdata[commands->len - 1])->name);
}

static json_t *command_json(Arena *arena, const Command *command)
{
    json_t *flags = json_array();
    const GPtrArray *own = command_flags(arena, command);
    FOR_EACH (const Flag, flag, own)
        json_array_append_new(flags,
                              json_pack("{ss ss? ss}", "name", flag->name, "value",
                                        flag_value(arena, flag), "help", flag_help(arena, flag)));
    return json_pack("{ss ss ss so so}", "name", command->name, "arguments", command->arguments,
                     "summary", command->summary, "flags", flags, "examples",
                     json_texts(text_split(arena, command->examples, "\n")));
}

void help_show(Call *call, const char *topic)
{
    const GPtrArray *commands = commands_under(call->arena, topic);
    /* In `help import battles`, the last word is an argument. */
    const char *head =
        topic && commands->len == 0 && strchr(topic, ' ')
            ? arena_printf(call->arena, "%.*s", (int)(strrchr(topic, ' ') - topic), topic)
            : NULL;
    if (head && command_named(head) && *command_named(head)->arguments)
        commands = commands_under(call->arena, topic = head);
    if (commands->len == 0) {
        call_refuse_command(call, NULL, topic);
        return;
    }
    const Command *alone = topic ? command_named(topic) : NULL;
    if (!topic && call_has(call, "all"))
        show_all(call->out);
    else if (!topic)
        show_overview(call->out);
    else if (commands->len == 1 || (alone && *alone->arguments))
        show_command(call->out, alone ? alone : commands->pdata[0]);
    else
        show_family(call->out, commands);
    json_t *rows = json_array();
    FOR_EACH (const Command, command, commands)
        json_array_append_new(rows, command_json(call->arena, command));
    out_document(call->out, rows);
}

static void run_help(Call *call)
{
    const char *first = call_argument(call, 0);
    const char *second = call_argument(call, 1);
    if (first && call_has(call, "all")) {
        call_fail(call, FAULT_USAGE,
                  "--all describes every command, so give it without a command's name");
        return;
    }
    help_show(call, second ? arena_printf(call->arena, "%s %s", first, second) : first);
}

const Command HELP_COMMANDS[] = {
    {"help", "[COMMAND...]", "list the commands, or show one's flags and examples", run_help,
     ACCESS_NONE, ON_SCREEN,
     .flags =
         (const Flag[]){{"all", NULL, "describe every command, and the flags that they all take"},
                        {0}},
     .examples = "help\nhelp --all\nhelp unit add"},
    {0}};
