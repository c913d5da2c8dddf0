#include "hosts/terminal/muster.h"

#include "api/help.h"
#include "api/parse.h"
#include "api/run.h"
#include "base/platform.h"
#include "present/advice.h"
#include "present/words/words.h"

#include <errno.h>

static void choose_format(Call *call)
{
    static Keyword whens[] = {"auto", "always", "never", NULL};
    static Keyword formats[] = {"json", "csv", "markdown", NULL};
    Out *out = call->out;
    int columns = 0;
    gboolean terminal = out->terminal = stream_is_terminal(out->stream, &columns);
    columns = columns ? columns : call->session->columns;
    if (!columns && g_getenv("COLUMNS"))
        number_parse(g_getenv("COLUMNS"), 1, G_MAXINT, &columns, NULL);
    if (columns)
        out->width = CLAMP(columns, NARROWEST_SCREEN, WIDEST_SCREEN);
    const char *no_color = g_getenv("NO_COLOR");
    const char *when = keyword_text(whens, call_keyword(call, "color", whens));
    out->color = when && when != whens[0] ? when == whens[1]
                                          : terminal && !(no_color && *no_color) &&
                                                g_strcmp0(g_getenv("TERM"), "dumb") != 0;
    out->format = (Format)(FORMAT_JSON + call_choice(call, formats));
}

/* The commands that the screen may run take no file, and neither may their global flags. */
static void guard_screen(Call *call)
{
    if (call_has(call, "file"))
        call_fail(call, FAULT_USAGE,
                  "the screen keeps to the campaign that it was started on, so --file cannot be "
                  "used here");
    else if (call->command && !(call->command->traits & ON_SCREEN) && !call_has(call, "help"))
        call_fail(call, FAULT_USAGE, "`%s` cannot be run from the screen; type it in a terminal",
                  call->command->name);
}

static void run(Call *call)
{
    if (call->out->format != FORMAT_JSON && (call_has(call, "version") || call_has(call, "help")))
        call->out->format = FORMAT_TEXT;
    if (call_has(call, "version")) {
        out_line(call->out, "muster " MUSTER_VERSION);
        out_document(call->out, json_pack("{ss}", "version", MUSTER_VERSION));
    } else if (call_has(call, "help")) {
        help_show(call, call->command && call->topic ? call->command->name : call->topic);
    } else if (call->out->format == FORMAT_CSV && !(call->command->traits & LISTS)) {
        call_fail(call, FAULT_USAGE,
                  "--csv is for lists, and `muster %s` does not print one; you can use --json here",
                  call->command->name);
    } else if (call->out->format == FORMAT_MARKDOWN && !(call->command->traits & (LISTS | SHOWS))) {
        call_fail(call, FAULT_USAGE,
                  "--markdown is for lists and for `show`, and `muster %s` is neither",
                  call->command->name);
    } else if (call->session->at_prompt && (call->command->traits & SHELL_ONLY)) {
        call_fail(call, FAULT_USAGE,
                  "`%s` cannot be typed at the prompt; first leave the prompt with q",
                  call->command->name);
    } else {
        call_run(call);
    }
}

static int finish(Call *call)
{
    int failure = call->error && !call->reports ? 0 : out_finish(call->out);
    FOR_EACH (const char, notice, call->notices)
        session_complain(call->session, arena_printf(call->arena, "warning: %s", notice));
    FOR_EACH (const char, complaint, call->complaints)
        session_complain(call->session, complaint);
    if (call->error) {
        session_complain(call->session, error_text(call->arena, call->error));
        if (call->afterword && call->session->errors) {
            (void)fprintf(call->session->errors, "  %s\n",
                          terminal_clean(call->arena, call->afterword));
            (void)fflush(call->session->errors);
        }
        if (g_error_matches(call->error, MUSTER_ERROR, FAULT_SAVED))
            return EXIT_UNPRINTED;
        return g_error_matches(call->error, MUSTER_ERROR, FAULT_USAGE) ? EXIT_USAGE : EXIT_REFUSED;
    }
    if (call->out->aside)
        session_complain(call->session, call->out->aside);
    if (!failure)
        return call->status;
    /* A reader that has seen enough, such as `head`, is no cause for a message. */
    if (call->saved || failure != EPIPE)
        session_complain(call->session,
                         arena_printf(call->arena, "%scannot write to stdout: %s",
                                      call->saved ? "the change was saved, but muster " : "",
                                      g_strerror(failure)));
    return call->saved ? EXIT_UNPRINTED : EXIT_REFUSED;
}

int muster_run(Session *session, int argc, char **argv)
{
    g_autoptr(Arena) arena = arena_new();
    g_auto(Dice) dice = {0};
    g_auto(Out) out = out_new(arena, session->output);
    out.at_prompt = session->at_prompt;
    out.keeper = session->printed;
    Call call = call_parse(arena, argc, argv);
    call.session = session;
    call.dice = &dice;
    call.out = &out;
    if (!call.error && session->screen_path)
        guard_screen(&call);
    if (!call.error)
        choose_format(&call);
    if (!call.error)
        run(&call);
    int status = finish(&call);
    g_clear_error(&call.error);
    return status;
}
