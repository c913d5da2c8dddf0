#include "hosts/server/answer.h"

#include "api/request.h"
#include "campaign/screen/board.h"
#include "campaign/screen/players.h"
#include "hosts/prompt/line.h"
#include "hosts/terminal/parse.h"
#include "present/screen/board.h"
#include "present/screen/players.h"
#include "present/words/words.h"
#include "render/values.h"

#include <string.h>

/* NULL, with `error`, if the campaign cannot be read. */
static json_t *page_data(Call *call, gboolean for_players, GError **error)
{
    g_autoptr(Campaign) campaign =
        campaign_open(call->arena, &(Visit){call->path, ACCESS_READ}, error);
    if (!campaign || !campaign_sound(campaign, error))
        return NULL;
    const Document words = {call->arena, campaign_world(campaign)};
    json_auto_t *data = for_players ? players_page_json(&words, campaign_players_page(campaign))
                                    : board_json(&words, campaign_board(campaign));
    return campaign_sound(campaign, error) ? json_incref(data) : NULL;
}

/* The players are not told why, since the cause may name a file. */
static json_t *answer_page(Call *call, gboolean for_players)
{
    g_autoptr(GError) fault = NULL;
    json_t *data = page_data(call, for_players, &fault);
    g_autoptr(Arena) arena = arena_new();
    return data ? data
                : json_pack("{so}", "error",
                            json_text(for_players ? "The campaign cannot be read just now."
                                                  : error_text(arena, fault)));
}

/* The words of `args`, or NULL if it is not a list of strings. */
static GPtrArray *words_of(Arena *arena, const json_t *args)
{
    GPtrArray *words = arena_list(arena);
    for (size_t i = 0; i < json_array_size(args); i++) {
        if (!json_is_string(json_array_get(args, i)))
            return NULL;
        g_ptr_array_add(words, (char *)json_string_value(json_array_get(args, i)));
    }
    return json_is_array(args) ? words : NULL;
}

static int run_line(Arena *arena, Console *console, const json_t *body)
{
    Prompt prompt = {console, console->session.screen_path, arena_list(arena)};
    if (json_is_true(json_object_get(body, "hold")))
        g_ptr_array_add(prompt.flags, "--hold");
    console->session.at_prompt = TRUE;
    return prompt_run(&prompt, json_string_value(json_object_get(body, "line")));
}

static int run_request(Arena *arena, Console *console, const json_t *body)
{
    gboolean has_line = json_is_string(json_object_get(body, "line"));
    const GPtrArray *words = words_of(arena, json_object_get(body, "args"));
    if (has_line + (words != NULL) + (json_object_get(body, "command") != NULL) != 1) {
        console_complain(
            console,
            "a request is a JSON object with one of these: a `command` with its `arguments` and "
            "`flags`; `args`, which is a list of strings; or a `line` of the prompt");
        return EXIT_USAGE;
    }
    if (has_line)
        return run_line(arena, console, body);
    g_autoptr(GError) error = NULL;
    Action *request =
        words ? words_parse(arena, words, &error) : request_from_json(arena, body, &error);
    if (!request)
        return console_refuse(console, error);
    const char *as = json_string_value(json_object_get(body, "as"));
    if (g_strcmp0(as, "text") != 0)
        console->format = g_strcmp0(as, "blocks") == 0 ? FORMAT_BLOCKS : FORMAT_JSON;
    return console_call(console, request);
}

static json_t *answer_run(Call *call)
{
    json_auto_t *request = json_loadf(stdin, 0, NULL);
    g_autoptr(GString) printed = g_string_new(NULL);
    g_autoptr(GString) complaints = g_string_new(NULL);
    g_auto(Console)
        console = {.session.screen_path = call->path,
                   .printed = printed,
                   .complaints = complaints,
                   .actions = json_array(),
                   .columns = (int)CLAMP(json_integer_value(json_object_get(request, "columns")), 0,
                                         WIDEST_SCREEN)};
    int status = run_request(call->arena, &console, request);
    json_t *result = console.session.at_prompt ? NULL : json_loads(printed->str, 0, NULL);
    const char *said = *g_strchomp(complaints->str) ? complaints->str : NULL;
    json_t *reply =
        json_pack("{si so? so so so sO so}", "status", status, "result", result, "text",
                  json_text(result || !printed->len ? NULL : printed->str), "error",
                  json_text(status ? said : NULL), "parameter", json_text(console.parameter),
                  "actions", console.actions, "warning", json_text(status ? NULL : said));
    if (json_is_true(json_object_get(request, "board")))
        json_object_set_new(reply, "board", answer_page(call, FALSE));
    return reply;
}

void answer_request(Call *call)
{
    enum { RUN, BOARD, PLAYERS };
    int want = call_keyword(call, "want");
    call->out->format = FORMAT_JSON;
    call->out->at_prompt = TRUE;
    doc_data(call->out, want == RUN ? answer_run(call) : answer_page(call, want == PLAYERS));
}
