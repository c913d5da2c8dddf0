/* The Windows console edits lines itself, and keeps a history until it is closed. */
#include "base/platform.h"
#include "hosts/prompt/editor.h"

struct Editor {
    char *line;
};

Editor *editor_new(G_GNUC_UNUSED const char *campaign)
{
    return g_new0(Editor, 1);
}

void editor_free(Editor *editor)
{
    g_free(editor->line);
    g_free(editor);
}

const char *editor_read(Editor *editor, const char *prompt)
{
    (void)fputs(prompt, stdout);
    (void)fflush(stdout);
    interrupts_catch(TRUE);
    g_free(editor->line);
    editor->line = console_read_line();
    interrupts_catch(FALSE);
    return editor->line;
}

void editor_remember(G_GNUC_UNUSED Editor *editor, G_GNUC_UNUSED const char *line)
{
}
