#include "api/session.h"

#include "base/platform.h"
#include "render/out.h"

void session_clear(Session *session)
{
    g_clear_pointer(&session->seeds, g_rand_free);
    bookmark_clear(&session->bookmark);
}

void session_complain(const Session *session, const char *text)
{
    g_autoptr(Arena) arena = arena_new();
    g_auto(Out) out = out_new(arena, session->errors);
    out.at_prompt = session->at_prompt;
    out.keeper = session->complaints;
    int columns = 0;
    out.width = stream_is_terminal(session->errors, &columns) && columns
                    ? MAX(columns, NARROWEST_SCREEN)
                    : G_MAXINT;
    const char *message = text_shorten(arena, arena_keep(arena, g_utf8_make_valid(text, -1)));
    out_line(&out, "%s%s%s", session->screen_path ? "" : "muster: ",
             session->line ? arena_printf(arena, "line %d: ", session->line) : "", message);
    out_finish(&out);
}
