/* play: the prompt, at a terminal or from a script. */
#include "present/play.h"
#include "api/call.h"
#include "api/command.h"
#include "base/error.h"
#include "base/file.h"
#include "campaign/campaign.h"
#include "campaign/names/meaning.h"
#include "hosts/prompt/editor.h"
#include "hosts/prompt/line.h"
#include "hosts/terminal/muster.h"

enum { LINE_MOST_BYTES = 1 << 20 };

static int run_script(Prompt *prompt)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    Session *session = prompt->session;
    g_autoptr(GString) line = g_string_new(NULL);
    int status = EXIT_DONE;
    while (status == EXIT_DONE && !prompt->ended && file_read_line(stdin, line, LINE_MOST_BYTES)) {
        session->line++;
        if (line->len > LINE_MOST_BYTES || strlen(line->str) != line->len) {
            session_complain(session, line->len > LINE_MOST_BYTES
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
    const char *text = prompt_text(arena, campaign ? campaign_open_fight(campaign) : NULL);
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
    out_line(call->out, "%s", out_paint(call->out, STYLE_DIM, "Type ? for help, and q to leave."));
    out_finish(call->out);
    for (const char *line = NULL; !prompt->ended && (line = next_line(prompt, editor));) {
        if (*line)
            editor_remember(editor, line);
        prompt_run(prompt, line);
        interrupts_catch(FALSE);
    }
}

static void run_play(Call *call)
{
    if (call_has(call, "roll")) {
        call_fail(
            call, FAULT_USAGE,
            "--roll applies to a single command; type it on that command's line at the prompt");
        return;
    }
    g_auto(Session) session = {call->session->output, call->session->errors, TRUE};
    session.seeds = g_steal_pointer(&call->dice->random);
    Prompt prompt = {&session, call->path, arena_list(call->arena)};
    FOR_EACH (const Given, given, call->given)
        if (!g_str_equal(given->flag->name, "seed"))
            g_ptr_array_add(prompt.flags,
                            arena_printf(call->arena, given->flag->value ? "--%s=%s" : "--%s",
                                         given->flag->name, given->value));
    if (stream_is_terminal(stdin, &(int){0}))
        converse(call, &prompt);
    else
        call->status = run_script(&prompt);
}

const Command PLAY_COMMANDS[] = {
    {"play", "", "open a prompt where a round takes one short line", run_play, ACCESS_NONE,
     SHELL_ONLY, .examples = "play\nplay --hold",
     .details = "gob 3 hob 1\tthe goblins lose 3, and the hobgoblins lose 1\n"
                "pikes 6+5w\tsix are dead and five wounded; c is captured, and f is fled\n"
                "pikes\tshow the pikes, or in a battle explain their morale\n"
                "7 11\tyour dice for the checks that are due, in the order shown\n"
                "orcs#2\tthe group that is called orcs 2\n"
                "n\tstart the next round\n"
                "u\tundo the last change\n"
                "f\tshow the field\n"
                "gob 3; n\ttwo commands on one line\n"
                "help\tlist the commands; each of them works here\n"
                "q\tleave the prompt"},
    {0}};
