#include "api/parse.h"

#include "model/names/name.h"

#include <getopt.h>
#include <string.h>

/* What getopt_long returns for an argument, and for the first of the long flags. */
enum { ARGUMENT = 1, FIRST_FLAG = 256 };

/* The global flag that `word` is, with or without its value; or NULL. */
static const Flag *global_flag(const char *word)
{
    for (const Flag *flag = GLOBAL_FLAGS; flag->name; flag++) {
        if (flag->letter && word[1] == flag->letter)
            return flag;
        if (word[1] == '-' && g_str_has_prefix(word + 2, flag->name) &&
            strchr("=", word[2 + strlen(flag->name)]))
            return flag;
    }
    return NULL;
}

/* The index of the first word from `at` that is no global flag, nor the value of one. */
static int skip_globals(int argc, char **argv, int at)
{
    for (; at < argc && argv[at][0] == '-'; at++) {
        const Flag *flag = global_flag(argv[at]);
        if (!flag)
            break;
        at += flag->value && (argv[at][1] == '-' ? !strchr(argv[at], '=') : !argv[at][2]);
    }
    return MIN(at, argc);
}

void call_refuse_command(Call *call, const char *under, const char *word)
{
    Arena *arena = call->arena;
    g_autofree char *typed = g_utf8_make_valid(word ? word : "", -1);
    Nearest nearest = {.typed = name_key(arena, typed)};
    GPtrArray *choices = arena_list(arena);
    const GPtrArray *commands = commands_under(arena, under);
    FOR_EACH (const Command, command, commands) {
        const GPtrArray *words = text_split(arena, command->name, " ");
        const char *last = words->pdata[words->len - 1];
        if (under && words->len > 1)
            g_ptr_array_add(choices, (char *)last);
        if (word && !under)
            nearest_offer(&nearest, words->pdata[0], words->pdata[0]);
    }
    FOR_EACH (const Command, command, commands)
        if (word && strchr(command->name, ' '))
            nearest_offer(&nearest, strchr(command->name, ' ') + 1, command->name);
    const char *advice = under ? arena_printf(arena, "; it takes %s", text_join(arena, choices, 0))
                               : "; `muster help` lists them";
    if (!word)
        call_fail(call, FAULT_USAGE, "`muster %s` needs a second word%s", under, advice);
    else
        call_fail(call, FAULT_USAGE, "there is no command \"%s%s%s\"%s", under ? under : "",
                  under ? " " : "", typed,
                  nearest.best ? arena_printf(arena, "; did you mean `muster %s`?", nearest.best)
                               : advice);
}

/* Returns how many words the command's name took. */
static guint find_command(Call *call, int argc, char **argv)
{
    int first = skip_globals(argc, argv, 1);
    if (first == argc || argv[first][0] == '-') {
        call->command = command_named("status");
        return 0;
    }
    call->topic = argv[first];
    int next = skip_globals(argc, argv, first + 1);
    const char *second = next < argc && argv[next][0] != '-' ? argv[next] : NULL;
    if (second)
        call->command = command_named(arena_printf(call->arena, "%s %s", call->topic, second));
    if (call->command)
        return 2;
    gboolean has_others = commands_under(call->arena, call->topic)->len > 1;
    const Command *alone = strchr(call->topic, ' ') ? NULL : command_named(call->topic);
    if (alone && (!second || !has_others || *alone->arguments))
        call->command = alone;
    if (!call->command && !has_others)
        call_refuse_command(call, NULL, call->topic);
    else if (!call->command && second)
        call_refuse_command(call, call->topic, second);
    return 1;
}

static void refuse_flag(Call *call, const GPtrArray *flags, const char *word)
{
    Arena *arena = call->arena;
    char *typed = arena_keep(arena, g_utf8_make_valid(word, (gssize)strcspn(word, "=")));
    Nearest nearest = {.typed = name_key(arena, typed + strspn(typed, "-"))};
    const char *begun = NULL;
    FOR_EACH (const Flag, flag, flags) {
        const char *label = arena_printf(arena, "--%s", flag->name);
        if (g_str_equal(typed, label)) {
            call_fail(call, FAULT_USAGE, "%s takes no value", label);
            return;
        }
        nearest_offer(&nearest, flag->name, label);
        begun = !begun && g_str_has_prefix(label, typed) ? label : begun;
    }
    nearest.best = begun ? begun : nearest.best;
    const char *name = call->command && call->topic ? call->command->name : call->topic;
    if (!name)
        call_fail(call, FAULT_USAGE, "%s is not one of the flags that every command takes%s", typed,
                  nearest.best ? nearest_hint(arena, &nearest)
                               : "; a command's own flags must come after the command");
    else
        call_fail(call, FAULT_USAGE, "`muster %s` has no flag %s%s", name, typed,
                  nearest.best ? nearest_hint(arena, &nearest)
                               : arena_printf(arena, "; `muster help %s` lists its flags", name));
}

static const Flag *flag_for(const GPtrArray *flags, int code)
{
    if (code >= FIRST_FLAG)
        return flags->pdata[code - FIRST_FLAG];
    FOR_EACH (const Flag, flag, flags)
        if (flag->letter == code)
            return flag;
    return NULL;
}

static const Flag *true_flag(const GPtrArray *flags, const Flag *alias)
{
    FOR_EACH (const Flag, flag, flags)
        if (g_strcmp0(flag->name, alias->same_as) == 0)
            return flag;
    return alias;
}

/* `word` is the one that getopt_long has just read. */
static void take_word(Call *call, const GPtrArray *flags, int code, const char *word)
{
    /* A minus and a digit begin a negative number, such as the year -216. */
    if (code == ARGUMENT || (code < FIRST_FLAG && g_ascii_isdigit(code))) {
        g_ptr_array_add(call->arguments, (char *)word);
        return;
    }
    const Flag *flag = flag_for(flags, code);
    if (code == ':') {
        call_fail(call, FAULT_USAGE, "%s needs a value: %s %s", word, word,
                  flag_value(call->arena, flag_for(flags, optopt)));
        return;
    }
    /* An abbreviation that works today would break a script once a new flag shared it. */
    if (!flag || (code >= FIRST_FLAG && strcspn(word + 2, "=") != strlen(flag->name))) {
        refuse_flag(call, flags, word);
        return;
    }
    Given *given = ARENA_NEW(call->arena, Given);
    *given = (Given){true_flag(flags, flag), optarg ? optarg : ""};
    g_ptr_array_add(call->given, given);
}

static void read_words(Call *call, int argc, char **argv)
{
    Arena *arena = call->arena;
    GPtrArray *flags = call->command ? command_flags(arena, call->command) : arena_list(arena);
    for (const Flag *flag = GLOBAL_FLAGS; flag->name; flag++)
        g_ptr_array_add(flags, (void *)flag);
    g_autofree struct option *options = g_new0(struct option, flags->len + 1);
    g_autoptr(GString) letters = g_string_new("-:0::1::2::3::4::5::6::7::8::9::");
    for (guint i = 0; i < flags->len; i++) {
        const Flag *flag = flags->pdata[i];
        gboolean has_value = flag->value || flag->words;
        options[i] = (struct option){flag->name, has_value ? required_argument : no_argument, NULL,
                                     FIRST_FLAG + (int)i};
        if (flag->letter)
            g_string_append_printf(letters, "%c%s", flag->letter, has_value ? ":" : "");
    }
    optind = 0;
    for (int at = 1; !call->error; at = optind) {
        /* musl's getopt_long would stop here. */
        if (optind && at < argc && g_str_equal(argv[at], "-")) {
            g_ptr_array_add(call->arguments, argv[optind++]);
            continue;
        }
        optarg = NULL;
        int code = getopt_long(argc, argv, letters->str, options, NULL);
        if (code == -1)
            break;
        take_word(call, flags, code, argv[at]);
    }
    for (int at = optind; at < argc; at++)
        g_ptr_array_add(call->arguments, argv[at]);
}

/* Only a file's path may be in another encoding. */
static void check_text(Call *call, const char *placeholder, const char *text)
{
    if (!strstr(placeholder, "FILE") && !g_utf8_validate(text, -1, NULL))
        call_fail(call, FAULT_REFUSED, "\"%s\" is not UTF-8 text; set the terminal to UTF-8",
                  (char *)arena_keep(call->arena, g_utf8_make_valid(text, -1)));
}

static void check_words(Call *call)
{
    const GPtrArray *places = text_split(call->arena, call->command->arguments, " ");
    for (guint i = 0; i < MAX(places->len, call->arguments->len); i++) {
        const char *place = places->len ? places->pdata[MIN(i, places->len - 1)] : "";
        const char *argument = call_argument(call, i);
        if (!argument)
            call_require(call, strpbrk(place, "[]") != NULL, place);
        else if (i >= places->len && !strstr(place, "..."))
            call_fail(call, FAULT_USAGE, "`%s` did not expect \"%s\"; %s",
                      command_usage(call->arena, call->command),
                      (char *)arena_keep(call->arena, g_utf8_make_valid(argument, -1)),
                      g_ascii_isdigit(*argument)
                          ? "a number needs a flag before it, and --help lists the flags"
                          : "a name with spaces needs quotes");
        else
            check_text(call, place, argument);
    }
    FOR_EACH (const Given, given, call->given)
        check_text(call, given->flag->value ? given->flag->value : "", given->value);
}

/* The command as it could be typed again, less the flags that only say where or how it prints. */
static const char *log_line(const Call *call)
{
    static Keyword unlogged[] = {"file", "json", "csv", "markdown", "color", NULL};
    g_autoptr(GString) line = g_string_new(call->command->name);
    FOR_EACH (const char, argument, call->arguments)
        g_string_append_printf(line, " %s", name_quote(call->arena, argument));
    FOR_EACH (const Given, given, call->given) {
        if (keyword_find(unlogged, given->flag->name) != UNKNOWN)
            continue;
        g_string_append_printf(line, " --%s", given->flag->name);
        if (given->flag->value || given->flag->words)
            g_string_append_printf(line, " %s", name_quote(call->arena, given->value));
    }
    return arena_keep(call->arena, g_utf8_make_valid(line->str, -1));
}

Call call_parse(Arena *arena, int argc, char **argv)
{
    Call call = {.arena = arena,
                 .arguments = arena_list(arena),
                 .given = arena_list(arena),
                 .notices = arena_list(arena),
                 .complaints = arena_list(arena)};
    guint name_words = find_command(&call, argc, argv);
    if (!call.error)
        read_words(&call, argc, argv);
    if (call.error || call_has(&call, "help") || call_has(&call, "version"))
        return call;
    if (!call.command) {
        call_refuse_command(&call, call.topic, NULL);
        return call;
    }
    g_ptr_array_remove_range(call.arguments, 0, name_words);
    check_words(&call);
    call.line = log_line(&call);
    return call;
}
