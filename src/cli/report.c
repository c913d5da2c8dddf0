/* report. */
#include "campaign/report/report.h"
#include "cli/common/output_file.h"
#include "view/report/report.h"

#define DEFAULT_PAGE "chronicle.html"

static const char *write_page(Call *call, Out *out)
{
    gboolean for_players = call_has(call, "players");
    const Chronicle *chronicle = campaign_report(call->campaign, for_players);
    if (campaign_sound(call->campaign, &call->error))
        view_report(out, chronicle);
    return arena_printf(call->arena, "the %s chronicle of %s", for_players ? "players'" : "GM's",
                        count_text(call->arena, chronicle->battles, "battle", "battles"));
}

static void run_report(Call *call)
{
    const char *path = call_flag(call, "output");
    gboolean json = call->out->format == FORMAT_JSON;
    if (!path)
        path = json || call->out->terminal ? DEFAULT_PAGE : "-";
    if (!g_str_equal(path, "-"))
        call_write_file(call, path, FORMAT_TEXT, write_page);
    else if (json)
        call_fail(call, FAULT_USAGE,
                  "the page and --json cannot both go to stdout; give -o a file");
    else
        write_page(call, call->out);
}

const Command REPORT_COMMANDS[] = {
    {"report", "", "write the campaign as one HTML page, with charts", run_report, ACCESS_SNAPSHOT,
     .flags = (const Flag[]){OUTPUT_FLAG("write it here; else to a pipe, or to " DEFAULT_PAGE),
                             {"players", NULL,
                              "the edition to hand out: names, battles, results and fortune"},
                             {0}},
     .examples = "report\nreport --players -o handout.html"},
    {0}};
