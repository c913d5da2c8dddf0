/* The commands that the shells, the screen and the build call. */
#include "api/completion.h"
#include "api/manual.h"
#include "hosts/server/answer.h"

static void run_manual(Call *call)
{
    int markup = call_keyword(call, "0", MARKUPS);
    if (!call->error)
        manual_write(&(Manual){call->out, (Markup)markup});
}

const Command UNLISTED_COMMANDS[] = {
    {"complete", "N TYPED [WORD|FILE...]", "what the word after the first N may become",
     complete_line, ACCESS_NONE, UNLISTED, .examples = "complete -- 1 pi morale pi"},
    {"answer", "run|board|players", "answer a request of the screen's server", answer_request,
     ACCESS_NONE, UNLISTED | SHELL_ONLY, .examples = "answer players"},
    {"manual", "man|markdown", "print the man page, or the command reference", run_manual,
     ACCESS_NONE, UNLISTED, .examples = "manual man"},
    {0}};
