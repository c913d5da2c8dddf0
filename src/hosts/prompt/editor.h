/* Reading lines from a terminal. editor_libedit.c has editing, history and Tab; editor_windows.c
 * leaves them to the console. */
#pragma once

typedef struct Editor Editor;

/* `campaign` is the path of the one whose names it completes. */
Editor *editor_new(const char *campaign);
void editor_free(Editor *editor);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Editor, editor_free)

/* The next line, good until the next call; "" after Ctrl-C, and NULL after Ctrl-D. */
const char *editor_read(Editor *editor, const char *prompt);

/* Keeps a line in the history, which lasts between runs. */
void editor_remember(Editor *editor, const char *line);
