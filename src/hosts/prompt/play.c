#include "hosts/prompt/play.h"

#include "api/call.h"
#include "api/command.h"
#include "base/file.h"
#include "campaign/campaign.h"
#include "campaign/names/meaning.h"
#include "hosts/prompt/editor.h"
#include "hosts/prompt/line.h"
#include "present/play.h"

enum { LINE_MOST_BYTES = 1 << 20 };

static int run_script(Prompt *prompt)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    Console *console = prompt->console;
    g_autoptr(GString) line = g_string_new(NULL);
    int status = EXIT_DONE;
    while (status == EXIT_DONE && !prompt->ended && file_read_line(stdin, line, LINE_MOST_BYTES)) {
        console->line++;
        if (line->len > LINE_MOST_BYTES || strlen(line->str) != line->len) {
            console_complain(console, line->len > LINE_MOST_BYTES
                                          ? "a line can be at most 1 MiB"
                                          : "that is not UTF-8 text; save the script as UTF-8");
            return EXIT_REFUSED;
        }
        status = prompt_run(prompt, line->str + (g_str_has_prefix(line->str, byte_order_mark)
                                                     ? strlen(byte_order_mark)
                                                     : 0));
    }
    return status;
}

/* Returns whether there is a campaign to play. */
static gboolean offer_campaign(Prompt *prompt, Editor *editor, Arena *arena)
{
    if (path_taken(prompt->path))
        return TRUE;
    const char *question = arena_printf(arena, "There is no campaign yet. Start one in %s? [Y/n] ",
                                        terminal_clean(arena, prompt->path));
    for (const char *answer = NULL; (answer = editor_read(editor, question));) {
        int yes = TRUE;
        if (!*answer || yes_no_parse(answer, &yes, NULL))
            return yes && prompt_run(prompt, "init") == EXIT_DONE;
    }
    return FALSE;
}

static const char *next_line(Prompt *prompt, Editor *editor)
{
    g_autoptr(Arena) arena = arena_new();
    Campaign *campaign = prompt_look(prompt, arena);
    const char *text = campaign ? prompt_text(arena, campaign_world(campaign)->party_name,
                                              campaign_open_fight(campaign))
                                : prompt_text(arena, NULL, NULL);
    if (campaign)
        campaign_close(campaign);
    return editor_read(editor, text);
}

static void converse(Call *call, Prompt *prompt)
{
    g_autoptr(Editor) editor = editor_new(prompt->path);
    gboolean is_new = !path_taken(prompt->path);
    if (!offer_campaign(prompt, editor, call->arena))
        return;
    if (!is_new)
        prompt_run(prompt, "status");
    doc_line(call->out, "%s", doc_paint(call->out, STYLE_DIM, "Type ? for help, and q to leave."));
    doc_finish(call->out);
    for (const char *line = NULL; !prompt->ended && (line = next_line(prompt, editor));) {
        if (*line)
            editor_remember(editor, line);
        prompt_run(prompt, line);
        interrupts_catch(FALSE);
    }
}

void prompt_play(Call *call)
{
    if (call_has(call, "roll")) {
        CALL_MISUSE(call, "roll_at_prompt");
        return;
    }
    Console *outer = console_of(call);
    g_auto(Console) console = {outer->session, outer->output, outer->errors};
    console.session.at_prompt = TRUE;
    console.session.seeds = g_steal_pointer(&call->dice->random);
    Prompt prompt = {&console, call->path, arena_list(call->arena)};
    FOR_EACH (const Given, given, call->given)
        if (!g_str_equal(given->parameter->name, "seed"))
            g_ptr_array_add(
                prompt.flags,
                arena_printf(call->arena,
                             given->parameter->type->kind == PARAM_SWITCH ? "--%s" : "--%s=%s",
                             given->parameter->name, given->typed));
    if (stream_is_terminal(stdin, &(int){0}))
        converse(call, &prompt);
    else
        outer->status = run_script(&prompt);
}
