/* Recording battles, and asking about them. */
#include "campaign/battles/history.h"
#include "campaign/battles/edit.h"
#include "cli/common/battle_form.h"
#include "view/battles.h"
#include "view/history.h"

/* By Result. */
static Keyword RESULT_FLAGS[] = {"won", "lost", "drew", NULL};

static void run_record(Call *call)
{
    BattleForm form = call_battle_form(call, "0", RESULT_FLAGS);
    call_require(call, form.namings->len > 0, "--won, --lost or --drew, each followed by a name");
    const Battle *battle =
        call->error ? NULL : campaign_record(call->campaign, &form, &call->error);
    if (battle)
        view_battle_change(call->out, "Recorded", battle);
}

static void run_edit(Call *call)
{
    call_require(call, call_has_any(call), "a flag that says what to change");
    BattleForm form = call_battle_form(call, "rename", RESULT_FLAGS);
    if (call->error)
        return;
    const Battle *battle =
        campaign_correct(call->campaign, call_argument(call, 0), &form, &call->error);
    if (battle)
        view_battle_change(call->out, "Changed", battle);
}

static void run_show(Call *call)
{
    const BattleStory *story = campaign_story(call->campaign, call_argument(call, 0), &call->error);
    if (story)
        view_battle_story(call->out, story);
}

static void run_remove(Call *call)
{
    const Battle *battle = campaign_erase(call->campaign, call_argument(call, 0), &call->error);
    if (battle)
        view_battle_change(call->out, "Removed", battle);
}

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

#define RECORD_FLAGS                                                                               \
    {"won", "WHO", "someone who won; repeat the flag for each winner"},                            \
        {"lost", "WHO", "someone who lost"}, {"drew", "WHO", "someone who drew"},                  \
        {"foe", "TEXT", "an enemy who is not on the roster"},                                      \
        {"attacker", "WHO", "someone who attacked"},                                               \
        {"dead", "UNIT=N", "how many of a unit died; for a person who died, give just the name"},  \
        {"wounded", "UNIT=N", "how many of a unit were wounded, or the name of a person who was"}, \
        {"captured", "UNIT=N",                                                                     \
         "how many of a unit were captured, or the name of a person who was"},                     \
        DESCRIBING_FLAGS, {"notes", "TEXT", "anything worth remembering"},                         \
    {                                                                                              \
        "create", NULL, "add any names that are not on the roster as new leaders"                  \
    }

const Command HISTORY_COMMANDS[] = {
    {"battle record", "NAME", "record a battle that is already over", run_record, ACCESS_WRITE,
     ON_SCREEN, .flags = (const Flag[]){RECORD_FLAGS, {0}},
     .examples = "battle record \"Hag Wood\" --won pikes --lost Grishnak --dead pikes=4\n"
                 "battle record \"Cellar Rats\" --won Wat --foe \"giant rats\" --minor"},
    {"battle edit", "BATTLE", "correct a battle", run_edit, ACCESS_WRITE, ON_SCREEN | RENAMES,
     .flags = (const Flag[]){RECORD_FLAGS,
                             {"drop", "WHO", "take someone out of the battle"},
                             {"no-minor", NULL, "count the battle towards Lucky and Unlucky again"},
                             {"no-secret", NULL, "stop keeping the battle secret from the players"},
                             {"before", "BATTLE", "put it before another battle of the same date"},
                             {0}},
     .examples = "battle edit \"Red Ford\" --place \"the Wend\"\nbattle edit 2 --drew Bera"},
    {"battle show", "BATTLE", "show a battle's sides, its losses and its story round by round",
     run_show, ACCESS_READ, ON_SCREEN | SHOWS,
     .examples = "battle show \"Red Ford\"\nbattle show 3"},
    {"battle remove", "BATTLE", "take a battle out of the history", run_remove, ACCESS_WRITE,
     ON_SCREEN, .examples = "battle remove \"Red Ford\""},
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
