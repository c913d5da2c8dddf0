#include "cli/muster.h"

#include "base/platform.h"
#include "cli/common/parse.h"
#include "cli/common/run.h"
#include "cli/help.h"
#include "view/advice.h"

#include <errno.h>

enum { EXIT_DONE, EXIT_REFUSED, EXIT_USAGE, EXIT_UNPRINTED };
enum { NARROWEST_SCREEN = 40, WIDEST_SCREEN = 120 };

static void choose_format(Call *call)
{
    static Keyword whens[] = {"auto", "always", "never", NULL};
    static Keyword formats[] = {"json", "csv", NULL};
    Out *out = call->out;
    int columns = 0;
    gboolean terminal = out->terminal = stream_is_terminal(out->stream, &columns);
    if (columns)
        out->width = CLAMP(columns, NARROWEST_SCREEN, WIDEST_SCREEN);
    const char *no_color = g_getenv("NO_COLOR");
    const char *when = keyword_text(whens, call_keyword(call, "color", whens));
    out->color = when && when != whens[0] ? when == whens[1]
                                          : terminal && !(no_color && *no_color) &&
                                                g_strcmp0(g_getenv("TERM"), "dumb") != 0;
    out->format = (Format)(FORMAT_JSON + call_choice(call, formats));
}

static void complain(Arena *arena, FILE *errors, const char *text)
{
    g_autoptr(GString) line = g_string_new("muster: ");
    const char *valid = arena_keep(arena, g_utf8_make_valid(text, -1));
    terminal_append(line, terminal_clean(arena, text_shorten(arena, valid)), FALSE);
    (void)fprintf(errors, "%s\n", line->str);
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

static int finish(Call *call, FILE *errors)
{
    int failure = call->error && !call->reports ? 0 : out_finish(call->out);
    FOR_EACH (const char, notice, call->notices)
        complain(call->arena, errors, arena_printf(call->arena, "warning: %s", notice));
    FOR_EACH (const char, complaint, call->complaints)
        complain(call->arena, errors, complaint);
    if (call->error) {
        complain(call->arena, errors, error_text(call->arena, call->error));
        return g_error_matches(call->error, MUSTER_ERROR, FAULT_USAGE) ? EXIT_USAGE : EXIT_REFUSED;
    }
    if (call->out->aside)
        complain(call->arena, errors, call->out->aside);
    if (!failure)
        return EXIT_DONE;
    /* A reader that has seen enough, such as `head`, is no cause for a message. */
    if (call->saved || failure != EPIPE)
        complain(call->arena, errors,
                 arena_printf(call->arena, "%scannot write to stdout: %s",
                              call->saved ? "the change was saved, but muster " : "",
                              g_strerror(failure)));
    return call->saved ? EXIT_UNPRINTED : EXIT_REFUSED;
}

int muster_run(int argc, char **argv, FILE *output, FILE *errors)
{
    g_autoptr(Arena) arena = arena_new();
    g_auto(Dice) dice = {0};
    g_auto(Out) out = out_new(arena, output);
    Call call = call_parse(arena, argc, argv);
    call.dice = &dice;
    call.out = &out;
    if (!call.error)
        choose_format(&call);
    if (!call.error)
        run(&call);
    int status = finish(&call, errors);
    g_clear_error(&call.error);
    return status;
}
