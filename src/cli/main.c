#include "cli/common/parse.h"
#include "cli/common/run.h"
#include "cli/help.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { EXIT_DONE, EXIT_REFUSED, EXIT_USAGE, EXIT_UNPRINTED };
enum { NARROWEST_SCREEN = 40, WIDEST_SCREEN = 120 };

/* A failed write must come back as an error, and not end the program with its work unreported. A
 * closed stream is held by one that cannot be written, or the campaign could take its number. */
static void guard_streams(void)
{
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
}

static void choose_format(Call *call)
{
    static Keyword whens[] = {"auto", "always", "never", NULL};
    static Keyword formats[] = {"json", "csv", NULL};
    Out *out = call->out;
    struct winsize screen;
    gboolean terminal = out->terminal = ioctl(STDOUT_FILENO, TIOCGWINSZ, &screen) == 0;
    if (terminal && screen.ws_col)
        out->width = CLAMP(screen.ws_col, NARROWEST_SCREEN, WIDEST_SCREEN);
    const char *no_color = g_getenv("NO_COLOR");
    const char *when = keyword_text(whens, call_keyword(call, "color", whens));
    out->color = when && when != whens[0] ? when == whens[1]
                                          : terminal && !(no_color && *no_color) &&
                                                g_strcmp0(g_getenv("TERM"), "dumb") != 0;
    out->format = (Format)(FORMAT_JSON + call_choice(call, formats));
}

static void complain(Arena *arena, const char *text)
{
    g_autoptr(GString) line = g_string_new("muster: ");
    terminal_append(line, terminal_clean(arena, arena_keep(arena, g_utf8_make_valid(text, -1))),
                    FALSE);
    (void)fprintf(stderr, "%s\n", line->str);
}

static void run(Call *call)
{
    if (call->out->format == FORMAT_CSV && (call_has(call, "version") || call_has(call, "help")))
        call->out->format = FORMAT_TEXT;
    if (call_has(call, "version")) {
        out_line(call->out, "muster " MUSTER_VERSION);
        out_document(call->out, json_pack("{ss}", "version", MUSTER_VERSION));
    } else if (call_has(call, "help")) {
        help_show(call, call->command && call->topic ? call->command->name : call->topic);
    } else if (call->out->format == FORMAT_CSV && !(call->command->traits & LISTS)) {
        call_fail(call, FAULT_USAGE,
                  "--csv is for lists, and `muster %s` prints none; --json works here",
                  call->command->name);
    } else {
        call_run(call);
    }
}

static int finish(Call *call)
{
    int failure = call->error && !call->reports ? 0 : out_finish(call->out);
    FOR_EACH (const char, complaint, call->complaints)
        complain(call->arena, complaint);
    if (call->error) {
        complain(call->arena, call->error->message);
        return g_error_matches(call->error, MUSTER_ERROR, FAULT_USAGE) ? EXIT_USAGE : EXIT_REFUSED;
    }
    if (call->out->aside)
        complain(call->arena, call->out->aside);
    if (!failure)
        return EXIT_DONE;
    /* A reader that has seen enough, such as `head`, is no cause for a message. */
    if (call->saved || failure != EPIPE)
        complain(call->arena, arena_printf(call->arena, "%scannot write to stdout: %s",
                                           call->saved ? "the change was saved, but muster " : "",
                                           g_strerror(failure)));
    return call->saved ? EXIT_UNPRINTED : EXIT_REFUSED;
}

int main(int argc, char **argv)
{
    guard_streams();
    g_autoptr(Arena) arena = arena_new();
    g_auto(Dice) dice = {0};
    g_auto(Out) out = out_new(arena, stdout);
    Call call = call_parse(arena, argc, argv);
    call.dice = &dice;
    call.out = &out;
    if (!call.error)
        choose_format(&call);
    if (!call.error)
        run(&call);
    int status = finish(&call);
    g_clear_error(&call.error);
    return status;
}
