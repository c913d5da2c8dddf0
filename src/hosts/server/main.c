/* The screen's server, which `muster screen` starts. It holds no rule, no lock and no SQL: it
 * guards each request, and runs muster to answer it. */
#include "base/platform.h"
#include "hosts/server/routes.h"
#include "hosts/server/welcome.h"

#include <errno.h>
#include <stdlib.h>

enum { MUSTER = 1, CAMPAIGN, PORT, SWITCHES };
enum { EXIT_MISUSED = 2, NAP_MICROSECONDS = 50000 };

static void *open_browser(void *link)
{
    if (!browser_open(link))
        g_printerr("muster: no browser could be opened, so open your link in one yourself. The "
                   "screen is running.\n");
    g_free(link);
    return NULL;
}

static void explain_port(int port, int cause)
{
    if (cause == EADDRINUSE)
        g_printerr("muster: port %d is in use, perhaps by another screen. Stop that one, or add "
                   "--port 0 to take any free port.\n",
                   port);
    else
        g_printerr("muster: cannot listen on port %d (%s). Add --port 0 to take any free port.\n",
                   port, g_strerror(cause));
}

static int serve(Site *site, const char *const *switches)
{
    gboolean on_network = g_strv_contains(switches, "lan");
    gintptr listener = network_listen(&site->port, on_network);
    if (listener < 0) {
        explain_port(site->port, errno);
        return EXIT_FAILURE;
    }
    struct MHD_Daemon *daemon =
        site_prepare(site, on_network) ? routes_serve(site, listener) : NULL;
    if (!daemon) {
        g_printerr("muster: the screen could not start: %s\n", g_strerror(errno));
        return EXIT_FAILURE;
    }
    welcome_print(site, g_strv_contains(switches, "json"), on_network);
    if (!g_strv_contains(switches, "no-open"))
        g_thread_unref(
            g_thread_new("browser", open_browser, site_link(site, "127.0.0.1", VISITOR_GM)));
    while (!interrupted())
        g_usleep(NAP_MICROSECONDS);
    /* This waits for each command that is running. */
    MHD_stop_daemon(daemon);
    return EXIT_SUCCESS;
}

int main(G_GNUC_UNUSED int argc, char **argv)
{
    g_auto(GStrv) words = platform_start(argv);
    stops_catch();
    if (g_strv_length(words) < SWITCHES) {
        g_printerr("Start the screen with `muster screen`, which runs this program.\n");
        return EXIT_MISUSED;
    }
    Site site = {words[MUSTER], words[CAMPAIGN], (int)g_ascii_strtoll(words[PORT], NULL, 10)};
    int status = serve(&site, (const char *const *)words + SWITCHES);
    g_clear_pointer(&site.hosts, g_ptr_array_unref);
    return status;
}
