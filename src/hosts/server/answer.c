#include "hosts/server/answer.h"

#include "campaign/screen/board.h"
#include "campaign/screen/sight.h"
#include "hosts/prompt/line.h"
#include "hosts/terminal/muster.h"
#include "present/screen/board.h"
#include "present/screen/sight.h"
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
    const Out words = {call->arena, campaign_world(campaign)};
    json_auto_t *data = for_players ? sight_json(&words, campaign_sight(campaign))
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

/* The words of a whole command line, or NULL if `args` is not a list of strings. */
static GPtrArray *words_of(Arena *arena, const json_t *args, const char *format)
{
    GPtrArray *words = arena_list(arena);
    g_ptr_array_add(words, "muster");
    g_ptr_array_add(words, (char *)format);
    for (size_t i = 0; i < json_array_size(args); i++) {
        if (!json_is_string(json_array_get(args, i)))
            return NULL;
        g_ptr_array_add(words, (char *)json_string_value(json_array_get(args, i)));
    }
    g_ptr_array_add(words, NULL);
    return json_is_array(args) ? words : NULL;
}

static const char *format_flag(const json_t *request)
{
    const char *as = json_string_value(json_object_get(request, "as"));
    if (g_strcmp0(as, "text") == 0)
        return "--color=never";
    return g_strcmp0(as, "markdown") == 0 ? "--markdown" : "--json";
}

static int run_request(Arena *arena, Session *session, const json_t *request)
{
    const char *line = json_string_value(json_object_get(request, "line"));
    GPtrArray *words = words_of(arena, json_object_get(request, "args"), format_flag(request));
    if (!line == !words) {
        session_complain(session, "a request is a JSON object with `args`, which is a list of "
                                  "strings, or else with a `line` of the prompt");
        return EXIT_USAGE;
    }
    if (words)
        return muster_run(session, (int)words->len - 1, (char **)words->pdata);
    Prompt prompt = {session, session->screen_path, arena_list(arena)};
    if (json_is_true(json_object_get(request, "hold")))
        g_ptr_array_add(prompt.flags, "--hold");
    session->at_prompt = TRUE;
    return prompt_run(&prompt, line);
}

static json_t *answer_run(Call *call)
{
    json_auto_t *request = json_loadf(stdin, 0, NULL);
    g_autoptr(GString) printed = g_string_new(NULL);
    g_autoptr(GString) complaints = g_string_new(NULL);
    g_auto(Session)
        session = {.screen_path = call->path,
                   .printed = printed,
                   .complaints = complaints,
                   .columns = (int)CLAMP(json_integer_value(json_object_get(request, "columns")), 0,
                                         WIDEST_SCREEN)};
    int status = run_request(call->arena, &session, request);
    json_t *result = session.at_prompt ? NULL : json_loads(printed->str, 0, NULL);
    const char *said = *g_strchomp(complaints->str) ? complaints->str : NULL;
    json_t *reply =
        json_pack("{si so? so so so}", "status", status, "result", result, "text",
                  json_text(result || !printed->len ? NULL : printed->str), "error",
                  json_text(status ? said : NULL), "warning", json_text(status ? NULL : said));
    if (json_is_true(json_object_get(request, "board")))
        json_object_set_new(reply, "board", answer_page(call, FALSE));
    return reply;
}

void answer_request(Call *call)
{
    enum { RUN, BOARD, PLAYERS };
    static Keyword wants[] = {"run", "board", "players", NULL};
    int want = call_keyword(call, "0", wants);
    if (call->error)
        return;
    call->out->format = FORMAT_JSON;
    call->out->at_prompt = TRUE;
    out_document(call->out, want == RUN ? answer_run(call) : answer_page(call, want == PLAYERS));
}
