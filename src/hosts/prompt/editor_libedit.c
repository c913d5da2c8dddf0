#include "base/arena.h"
#include "base/platform.h"
#include "hosts/prompt/editor.h"
#include "hosts/prompt/tab.h"
#include "render/document.h"

#include <errno.h>
#include <histedit.h>
#include <locale.h>

enum { LINES_REMEMBERED = 1000, PRIVATE_FOLDER = 0700 };

struct Editor {
    EditLine *line;
    History *history;
    char *history_path, *text;
    const char *campaign, *prompt;
};

static Editor *editor_of(EditLine *line)
{
    Editor *editor = NULL;
    el_get(line, EL_CLIENTDATA, &editor);
    return editor;
}

static const char *give_prompt(EditLine *line)
{
    return editor_of(line)->prompt;
}

static unsigned char press_tab(EditLine *line, G_GNUC_UNUSED int key)
{
    g_autoptr(Arena) arena = arena_new();
    const LineInfo *info = el_line(line);
    char *typed = arena_keep(arena, g_strndup(info->buffer, (gsize)(info->cursor - info->buffer)));
    Tab tab = tab_complete(arena, editor_of(line)->campaign, typed);
    if (tab.replacement) {
        el_deletestr(line, (int)g_utf8_strlen(tab.replaced, -1));
        el_insertstr(line, tab.replacement);
        return CC_REFRESH;
    }
    if (tab.choices->len == 0)
        return CC_ERROR;
    g_auto(Document) out = doc_new(arena, stdout);
    stream_is_terminal(stdout, &out.width);
    out.width = MAX(out.width, NARROWEST_SCREEN);
    doc_gap(&out);
    doc_line(&out, "  %s", text_join(arena, tab.choices, TAB_MOST_CHOICES));
    doc_finish(&out);
    return CC_REDISPLAY;
}

Editor *editor_new(const char *campaign)
{
    /* Names are UTF-8, whatever the locale says. */
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        (void)setlocale(LC_CTYPE, "");
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "muster", NULL);
    g_mkdir_with_parents(folder, PRIVATE_FOLDER);
    Editor *editor = g_new(Editor, 1);
    *editor = (Editor){el_init("muster", stdin, stdout, stderr), history_init(),
                       g_build_filename(folder, "history", NULL), NULL, campaign};
    HistEvent event;
    history(editor->history, &event, H_SETSIZE, LINES_REMEMBERED);
    history(editor->history, &event, H_SETUNIQUE, TRUE);
    history(editor->history, &event, H_LOAD, editor->history_path);

    EditLine *line = editor->line;
    el_set(line, EL_CLIENTDATA, editor);
    el_set(line, EL_PROMPT, give_prompt);
    el_set(line, EL_EDITOR, "emacs");
    el_set(line, EL_SIGNAL, TRUE);
    el_set(line, EL_HIST, history, editor->history);
    /* el_set would copy the two strings, and never free them. */
    el_wset(line, EL_ADDFN, L"complete", L"Complete a command or a name", press_tab);
    static const char *const keys[][2] = {{"^I", "complete"},
                                          {"^R", "em-inc-search-prev"},
                                          {"^W", "ed-delete-prev-word"},
                                          {"\\e[3~", "ed-delete-next-char"}};
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        el_set(line, EL_BIND, keys[i][0], keys[i][1], NULL);
    el_source(line, NULL);
    return editor;
}

void editor_free(Editor *editor)
{
    el_end(editor->line);
    history_end(editor->history);
    g_free(editor->history_path);
    g_free(editor->text);
    g_free(editor);
}

const char *editor_read(Editor *editor, const char *prompt)
{
    int length = 0;
    editor->prompt = prompt;
    interrupts_catch(TRUE);
    const char *text = el_gets(editor->line, &length);
    gboolean cut_short = length < 0 && errno == EINTR;
    interrupts_catch(FALSE);
    if (!text || length <= 0) {
        (void)putchar('\n');
        return cut_short ? "" : NULL;
    }
    g_free(editor->text);
    editor->text = g_strchomp(g_strdup(text));
    return editor->text;
}

void editor_remember(Editor *editor, const char *line)
{
    HistEvent event;
    history(editor->history, &event, H_ENTER, line);
    history(editor->history, &event, H_SAVE, editor->history_path);
}
