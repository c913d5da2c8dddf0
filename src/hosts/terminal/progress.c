#include "hosts/terminal/progress.h"

#include "base/platform.h"
#include "render/terminal.h"

#include <stdio.h>

enum { FIRST_AFTER = G_USEC_PER_SEC / 2, THEN_EVERY = G_USEC_PER_SEC / 10, BAR_CELLS = 30 };

/* There is one terminal, and so one bar. */
static gint64 next_drawing;
static gboolean drawn;

void progress_show(const char *doing, gint64 done, gint64 total)
{
    if (!doing) {
        if (drawn)
            g_printerr("\r\033[K");
        drawn = FALSE;
        return;
    }
    gint64 now = g_get_monotonic_time();
    int columns = 0;
    if (!next_drawing)
        next_drawing = stream_is_terminal(stderr, &columns) ? now + FIRST_AFTER : G_MAXINT64;
    if (now < next_drawing)
        return;
    next_drawing = now + THEN_EVERY;
    drawn = TRUE;
    g_autoptr(Arena) arena = arena_new();
    double share = total ? (double)done / (double)total : 0;
    (void)fprintf(stderr, "\r\033[K%s %s", doing,
                  total ? arena_printf(arena, "%s %3.0f%%", terminal_bar(arena, share, BAR_CELLS),
                                       100 * share)
                        : "...");
    (void)fflush(stderr);
}
