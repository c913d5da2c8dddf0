/* report. */
#include "campaign/report/report.h"
#include "base/file.h"
#include "cli/common/output_file.h"
#include "view/report/report.h"

#define DEFAULT_PAGE "chronicle.html"
#define GM_PAGE "chronicle-gm.html"

static const char *write_page(Call *call, Out *out)
{
    ReportQuery query = {call_has(call, "players"), FALSE, call_date(call, "since"),
                         call_until(call, "until"), call_flag(call, "for")};
    const Chronicle *chronicle =
        call->error ? NULL : campaign_report(call->campaign, &query, &call->error);
    if (!chronicle)
        return NULL;
    view_report(out, chronicle);
    return arena_printf(call->arena, "the %s chronicle of %s",
                        query.for_players ? "players'" : "GM's",
                        count_text(call->arena, chronicle->battles, "battle", "battles"));
}

static gboolean holds_players_edition(Call *call, const char *path)
{
    char *start = arena_keep(call->arena, g_malloc0(REPORT_START + 1));
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
           file_read_start(path, start, REPORT_START) > 0 && report_is_for_players(start);
}

static void warn(Call *call, const char *text)
{
    g_ptr_array_add(call->complaints, (char *)text);
}

/* A script may count on the name of the file, so only a person at a terminal is given another. */
static void write_file(Call *call, const char *path, gboolean may_rename)
{
    gboolean covers = !call_has(call, "players") && holds_players_edition(call, path);
    call_write_file(call, covers && may_rename ? GM_PAGE : path, FORMAT_TEXT, write_page);
    if (call->error)
        return;
    if (covers && may_rename)
        out_line(call->out, DEFAULT_PAGE " is the players' edition, so it was left as it is.");
    else if (covers)
        warn(call,
             arena_printf(
                 call->arena,
                 "%s was the players' edition, and now holds the GM's, with all of its secrets",
                 path));
    if (call_has(call, "players") && !settings_name(&call->out->world->settings, SET_PLAYERS))
        warn(call, "the page has no roster, because no faction is the players'; name theirs with "
                   "`muster rules set players NAME`");
    if (g_str_has_suffix(arena_keep(call->arena, g_ascii_strdown(path, -1)), ".md"))
        warn(call, arena_printf(call->arena,
                                "%s holds a web page, not Markdown; `muster export vault DIR` "
                                "writes Markdown notes",
                                path));
}

static void run_report(Call *call)
{
    const char *path = call_flag(call, "output");
    gboolean json = call->out->format == FORMAT_JSON;
    if (!path && (json || call->out->terminal))
        write_file(call, DEFAULT_PAGE, !json);
    else if (path && !g_str_equal(path, "-"))
        write_file(call, path, FALSE);
    else if (json)
        call_fail(call, FAULT_USAGE,
                  "the page and the JSON cannot both be printed; name a file for the page with -o");
    else
        write_page(call, call->out);
}

const Command REPORT_COMMANDS[] = {
    {"report", "", "write the chronicle: the whole campaign as one web page", run_report,
     ACCESS_SNAPSHOT,
     .flags =
         (const Flag[]){
             OUTPUT_FLAG("write it to this file; otherwise it goes into a pipe, if there is one, "
                         "or to " DEFAULT_PAGE),
             {"players", NULL, "write the players' edition, which leaves out every secret"},
             {"since", "DATE", "leave out what happened before this date"},
             {"until", "DATE", "leave out what happened after this date"},
             {"for", "NAME", "include only what concerns this person, unit or faction"},
             {0}},
     .examples = "report\nreport --players -o handout.html\nreport --for Aldric --since 1372"},
    {0}};
