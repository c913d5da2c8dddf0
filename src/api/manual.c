#include "api/manual.h"

#include "api/command.h"

/* A row with a title begins a section; one with a term begins or continues a list. */
typedef struct {
    const char *title;
    const char *text; /* NULL ends the rows */
    const char *term;
} Passage;

static const Passage OPENING[] = {
    {"Synopsis", "`muster COMMAND [ARGUMENTS] [FLAGS]`"},
    {"Description",
     "muster keeps a campaign's leaders, units, henchmen and battles in one SQLite file, and works "
     "out morale from them: every modifier with its reason, under the morale system that "
     "you choose. During a battle it knows when a check is due, and rolls it or takes your die."},
    {NULL, "A command either makes its whole change or changes nothing, and `muster undo` takes "
           "the change back. Only `init` and `demo` create a campaign. With no command, muster "
           "shows its `status`."},
    {NULL, "Below, `[X]` may be left out, `X...` may be repeated, and `a|b` is a choice."},
    {0}};

static const Passage CONVENTIONS[] = {
    {"Names",
     "You can type the start of any word of a name, as long as only one name fits: `pikes` finds "
     "Red Pikes. A whole name always wins, and those in the open battle are tried first. `remove`, "
     "`--create` and imports need the whole name. Put quotes around a name that has spaces. No two "
     "people, units or parties can share a name, and capitals, extra spaces and the way an accent "
     "is encoded make no difference. Nobody can be called `none`, `attacker` or `defender`, and "
     "giving `none` as a value empties a field."},
    {NULL, "a leader or a henchman", "PERSON"},
    {NULL, "a unit or a henchman", "FOLLOWER"},
    {NULL, "a follower or a one-off group in the open battle", "FORCE"},
    {NULL,
     "a person, a unit or a party; in `fight` and `join` also a one-off group, such as "
     "`\"12 orcs\"`",
     "WHO"},
    {NULL, "a battle's name, or its number", "BATTLE"},
    {"Dates",
     "Dates are in the campaign's calendar. Write `1372-03-14`, `1372/3/14`, `14.3.1372`, "
     "`14 March 1372`, `Mar 14, 1372` or `today`; a year alone as `1372`, `-216` or `216 BC`; and "
     "a festival as `Midwinter 1372` or `3 Needfest 591`. `3/4/1372` could be two days, and is "
     "refused. JSON and CSV write `1372-03-14`."},
    {"Dice", "muster rolls a check as soon as it is due. To use your own dice, add `--roll 14,7`, "
             "giving them in the order that they are needed; muster rolls any others. It warns you "
             "about a die that was not needed, and refuses a number that the dice cannot show."},
    {NULL, "With `--hold`, or after `muster rules set dice table`, a check with no die stays due "
           "until `muster check` makes it. `--seed` makes muster's own dice repeatable."},
    {0}};

static const Passage VARIABLES[] = {
    {NULL,
     "the campaign file to use, unless `--file` names one; without either, muster uses the nearest "
     "campaign.db in this folder or above it",
     "MUSTER_FILE"},
    {NULL, "turns colour off if it is set to anything; `--color always` overrides it", "NO_COLOR"},
    {NULL, "turns colour off if it is `dumb`", "TERM"},
    {NULL, "how wide text may be when the output is not a terminal; the default is 80", "COLUMNS"},
    {0}};

static const Passage EXIT_CODES[] = {
    {NULL, "the command was carried out, even if a morale check failed", "0"},
    {NULL, "the command was refused, and nothing was changed", "1"},
    {NULL, "a command or flag is unknown, or an argument is missing", "2"},
    {NULL, "the change was saved, but could not be printed", "3"},
    {0}};

/* `terms` says what the terms among them are. */
static void write_passages(const Manual *manual, const Passage *passages, const char *terms)
{
    for (const Passage *passage = passages; passage->text; passage++) {
        if (passage->title)
            manual_section(manual, passage->title);
        if (passage->term && (passage == passages || !passage[-1].term))
            manual_terms(manual, terms);
        if (passage->term)
            manual_term(manual, passage->term, passage->text);
        else
            manual_paragraph(manual, passage->text);
    }
}

static void write_flag(const Manual *manual, const Parameter *flag)
{
    Arena *arena = manual->doc->arena;
    manual_term(manual, flag_label(arena, flag, parameter_value(arena, flag)),
                flag_help(arena, flag));
}

static void write_command(const Manual *manual, const Command *command)
{
    Arena *arena = manual->doc->arena;
    manual_subsection(manual, command_usage(arena, command));
    manual_paragraph(manual, arena_printf(arena, "%c%s.%s", g_ascii_toupper(*command->summary),
                                          command->summary + 1,
                                          command->traits & LISTS ? " Takes `--csv`." : ""));
    const GPtrArray *details = text_split(arena, command->details ? command->details : "", "\n");
    if (details->len)
        manual_terms(manual, "Typed");
    FOR_EACH (const char, line, details) {
        const GPtrArray *cells = text_split(arena, line, "\t");
        manual_term(manual, cells->pdata[0], cells->pdata[1]);
    }
    const GPtrArray *flags = command_flags(arena, command);
    if (flags->len)
        manual_terms(manual, "Flag");
    FOR_EACH (const Parameter, flag, flags)
        write_flag(manual, flag);
    manual_examples(manual, command->examples);
}

static void write_words(const Manual *manual, const char *placeholder, Keyword *words)
{
    Arena *arena = manual->doc->arena;
    manual_term(manual, placeholder, text_join(arena, keyword_list(arena, words, ~0), 0));
}

void manual_write(const Manual *manual)
{
    manual_open(manual, "a campaign ledger that works out morale");
    write_passages(manual, OPENING, NULL);
    manual_section(manual, "Flags for any command");
    manual_terms(manual, "Flag");
    for (const Parameter *flag = GLOBAL_FLAGS; flag->name; flag++)
        write_flag(manual, flag);
    write_passages(manual, CONVENTIONS, "Placeholder");
    manual_section(manual, "Keywords");
    manual_terms(manual, "Placeholder");
    write_words(manual, "ALIGNMENT", ALIGNMENTS);
    write_words(manual, "CIRCUMSTANCE", CIRCUMSTANCES);
    write_words(manual, "TRAIT", TRAITS);
    for (const CommandGroup *group = COMMAND_GROUPS; group->title; group++) {
        if (group->commands->traits & UNLISTED)
            continue;
        if (group_opens(group))
            manual_section(manual, group->title);
        for (const Command *command = group->commands; command->name; command++)
            write_command(manual, command);
    }
    manual_section(manual, "Environment");
    write_passages(manual, VARIABLES, "Variable");
    manual_section(manual, "Exit status");
    manual_paragraph(manual, "Results go to stdout; errors, warnings and progress to stderr.");
    write_passages(manual, EXIT_CODES, "Status");
    manual_section(manual, "Examples");
    manual_paragraph(manual, "From an empty folder to a first morale check, and the battle's end:");
    manual_examples(manual, "init\n"
                            "fight Ambush --attacker \"12 hobgoblins\" --defender \"8 soldiers\"\n"
                            "hit hobgoblins 3\n"
                            "end --won defender");
}
