/* screen, which hands over to the server once it knows that the campaign opens. */
#include "api/call.h"
#include "api/run.h"
#include "base/platform.h"

#include <errno.h>

enum { DEFAULT_PORT = 7447, HIGHEST_PORT = 65535 };

/* The server is installed beside muster. NULL if it is not there. */
static const char *find_server(Call *call, const char *muster)
{
    g_autofree char *folder = g_path_get_dirname(muster ? muster : "");
    const char *path =
        arena_printf(call->arena, "%s" G_DIR_SEPARATOR_S "muster-screen%s", folder, PROGRAM_ENDING);
    if (muster && g_file_test(path, G_FILE_TEST_IS_EXECUTABLE))
        return path;
    call_fail(
        call, FAULT_REFUSED,
        "this muster was built without the screen. Install libmicrohttpd-dev and libqrcodegen-dev "
        "(on Debian or Ubuntu; elsewhere, libmicrohttpd and qrcodegen), and build it again");
    return NULL;
}

static void run_screen(Call *call)
{
    int port = DEFAULT_PORT;
    if (call_has(call, "roll") || call_has(call, "hold") || call_has(call, "seed"))
        call_fail(call, FAULT_USAGE,
                  "`muster screen` takes no flags about dice; to roll your own, switch on \"My "
                  "dice\" on the page");
    if (!call->error && call_has(call, "port") &&
        !number_parse(call_flag(call, "port"), 0, HIGHEST_PORT, &port, &call->error))
        g_prefix_error(&call->error, "--port: ");
    char *muster = arena_keep(call->arena, program_path());
    const char *server = call->error ? NULL : find_server(call, muster);
    if (!server || !call_campaign_opens(call))
        return;
    GPtrArray *argv = arena_list(call->arena);
    g_ptr_array_add(argv, (char *)server);
    g_ptr_array_add(argv, muster);
    g_ptr_array_add(argv, arena_keep(call->arena, g_canonicalize_filename(call->path, NULL)));
    g_ptr_array_add(argv, arena_printf(call->arena, "%d", port));
    FOR_EACH (const Given, given, call->given)
        if (!given->flag->value)
            g_ptr_array_add(argv, (char *)given->flag->name);
    g_ptr_array_add(argv, NULL);
    program_become((char **)argv->pdata);
    call_fail(call, FAULT_REFUSED, "cannot start %s: %s", server, g_strerror(errno));
}

const Command SCREEN_COMMANDS[] = {
    {"screen", "", "run the game from a browser, with a live page for the players", run_screen,
     ACCESS_NONE, SHELL_ONLY,
     .flags =
         (const Flag[]){{"port", "N", "the port to use instead of 7447; 0 takes any free port"},
                        {"no-open", NULL, "print the links, but do not open a browser"},
                        {"lan", NULL, "let tablets and phones on your network connect too"},
                        {0}},
     .examples = "screen\nscreen --lan"},
    {0}};
