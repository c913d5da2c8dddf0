/* Questions across many battles. */
#include "campaign/battles/history.h"
#include "api/call.h"
#include "api/command.h"
#include "present/history.h"

static void run_history(Call *call)
{
    Inquiry inquiry = {
        .filter = {.place = call_flag(call, "place"), .search = call_flag(call, "search")},
        .name = call_argument(call, 0),
        .against = call_flag(call, "against")};
    inquiry.filter.result = call_keyword(call, "result", RESULTS);
    inquiry.filter.since = call_date(call, "since");
    inquiry.filter.until = call_until(call, "until");
    inquiry.faction = call_flag(call, "faction");
    call_once(call, "faction");
    int limit = call_limit(call);
    if (call->error || !campaign_inquire(call->campaign, &inquiry, &call->error))
        return;
    HistoryView view = view_history(call->out, &inquiry, limit);
    campaign_battles(call->campaign, &inquiry.filter, view_history_row, &view);
    list_end(view.list, inquiry.narrowed || inquiry.faction
                            ? "No battle fits."
                            : "There are no battles yet. Enter one with `muster battle record`.");
}

static void run_standings(Call *call)
{
    int sort = call_keyword(call, "sort", RANKINGS);
    Ranking ranking = sort == UNKNOWN ? RANK_WINS : (Ranking)sort;
    Luck luck = call_keyword(call, "fortune", LUCKS);
    int limit = call_limit(call);
    call_choice(call, (Keyword[]){"units", "factions", NULL});
    call_choice(call, (Keyword[]){"fortune", "factions", NULL});
    if (!call->error)
        view_standings(
            call->out,
            call_has(call, "factions")
                ? campaign_faction_standings(call->campaign, ranking)
                : campaign_standings(call->campaign, call_has(call, "units"), ranking, luck),
            limit);
}

static void run_checks(Call *call)
{
    CheckFilter filter = {.failed = call_has(call, "failed"),
                          .decided_by = call_flag(call, "decided-by")};
    int limit = call_limit(call);
    if (call->error)
        return;
    List *list = view_checks(call->out, limit);
    campaign_checks(call->campaign, call_argument(call, 0), filter, view_check_row, list,
                    &call->error);
    list_end(list, "No such checks have been rolled.");
}

static void run_sql(Call *call)
{
    SqlView view = {call->out};
    RowSink sink = view_sql(&view);
    campaign_sql(call->campaign, call_argument(call, 0), &sink, &call->error);
    if (view.list)
        list_end(view.list, "No rows.");
}

const Command HISTORY_COMMANDS[] = {
    {"history", "[WHO]", "list the battles, newest first", run_history, ACCESS_READ,
     ON_SCREEN | LISTS,
     .flags =
         (const Flag[]){{"result", NULL, "show only battles with this result", RESULTS},
                        {"against", "WHO", "show only battles against this opponent or foe"},
                        {"faction", "FACTION", "show only battles that this faction fought in"},
                        {"since", "DATE", "leave out battles before this date"},
                        {"until", "DATE", "leave out battles after this date"},
                        {"place", "PLACE", "show only battles whose place contains this text"},
                        ALIAS("at", "PLACE", "place"),
                        {"search", "TEXT",
                         "show only battles with this text in their name, place, foe or notes"},
                        LIMIT_FLAGS,
                        {0}},
     .examples = "history\nhistory Aldric --against Grishnak\nhistory --since 1373 --search ford"},
    {"standings", "", "rank everyone by their record in battle", run_standings, ACCESS_READ,
     ON_SCREEN | LISTS,
     .flags =
         (const Flag[]){
             {"units", NULL, "rank units instead of people"},
             {"factions", NULL,
              "rank factions, counting who belonged to each on the day of the battle"},
             {"sort", NULL, "what to rank by; streak is the longest run of wins", RANKINGS},
             {"fortune", NULL, "show only those who are Lucky, or Unlucky", LUCKS},
             LIMIT_FLAGS,
             {0}},
     .examples = "standings\nstandings --sort rate --fortune lucky"},
    {"checks", "[FOLLOWER]", "list past morale checks, newest first", run_checks, ACCESS_READ,
     ON_SCREEN | LISTS,
     .flags =
         (const Flag[]){{"failed", NULL, "show only checks that failed, or scored under 0"},
                        {"decided-by", "MODIFIER",
                         "show only checks that would have gone differently without this modifier"},
                        LIMIT_FLAGS,
                        {0}},
     .examples = "checks pikes --failed\nchecks --decided-by lucky"},
    {"sql", "QUERY", "ask the campaign a question in SQL, without changing it", run_sql,
     ACCESS_READ, LISTS,
     .examples = "sql \"SELECT year, count(*) AS battles FROM battles GROUP BY year\""},
    {0}};
