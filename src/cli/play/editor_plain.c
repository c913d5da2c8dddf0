/* The Windows console edits lines itself, and keeps a history until it is closed. */
#include "base/file.h"
#include "cli/play/editor.h"

struct Editor {
    GString *line;
};

Editor *editor_new(G_GNUC_UNUSED const char *campaign)
{
    Editor *editor = g_new(Editor, 1);
    editor->line = g_string_new(NULL);
    return editor;
}

void editor_free(Editor *editor)
{
    g_string_free(editor->line, TRUE);
    g_free(editor);
}

const char *editor_read(Editor *editor, const char *prompt)
{
    (void)fputs(prompt, stdout);
    (void)fflush(stdout);
    interrupts_catch(TRUE);
    gboolean read = file_read_line(stdin, editor->line, G_MAXINT);
    gboolean cut_short = interrupted();
    interrupts_catch(FALSE);
    clearerr(stdin);
    if (!read)
        (void)putchar('\n');
    return read || cut_short ? editor->line->str : NULL;
}

void editor_remember(G_GNUC_UNUSED Editor *editor, G_GNUC_UNUSED const char *line)
{
}
