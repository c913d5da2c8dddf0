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
    call_require(call, form.namings->len > 0, "--won, --lost or --drew, with who did");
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
                            : "No battles yet; `muster battle record` enters one.");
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
    {"won", "WHO", "a winner; repeat it for more"}, {"lost", "WHO", "a loser"},                    \
        {"drew", "WHO", "one who drew"}, {"foe", "TEXT", "an enemy who is not on the roster"},     \
        {"attacker", "WHO", "who attacked"},                                                       \
        {"dead", "UNIT=N", "how many of a unit died in all; for a person, the name alone"},        \
        {"wounded", "UNIT=N", "the same for the wounded"},                                         \
        {"captured", "UNIT=N", "the same for prisoners"}, DESCRIBING_FLAGS,                        \
        {"notes", "TEXT", "anything worth remembering"},                                           \
    {                                                                                              \
        "create", NULL, "add unknown names as leaders"                                             \
    }

const Command HISTORY_COMMANDS[] = {
    {"battle record", "NAME", "enter a battle that is over", run_record, ACCESS_WRITE, ON_SCREEN,
     .flags = (const Flag[]){RECORD_FLAGS, {0}},
     .examples = "battle record \"Hag Wood\" --won pikes --lost Grishnak --dead pikes=4\n"
                 "battle record \"Cellar Rats\" --won Wat --foe \"giant rats\" --minor"},
    {"battle edit", "BATTLE", "correct a battle", run_edit, ACCESS_WRITE, ON_SCREEN | RENAMES,
     .flags = (const Flag[]){RECORD_FLAGS,
                             {"drop", "WHO", "take someone out of it"},
                             {"no-minor", NULL, "let it count for Lucky and Unlucky"},
                             {"no-secret", NULL, "let the players know of it"},
                             {"before", "BATTLE", "put it before another of the same date"},
                             {0}},
     .examples = "battle edit \"Red Ford\" --place \"the Wend\"\nbattle edit 2 --drew Bera"},
    {"battle show", "BATTLE", "one battle's sides and losses, and its story round by round",
     run_show, ACCESS_READ, ON_SCREEN | SHOWS,
     .examples = "battle show \"Red Ford\"\nbattle show 3"},
    {"battle remove", "BATTLE", "take a battle out of the history", run_remove, ACCESS_WRITE,
     ON_SCREEN, .examples = "battle remove \"Red Ford\""},
    {"history", "[WHO]", "battles, newest first", run_history, ACCESS_READ, ON_SCREEN | LISTS,
     .flags = (const Flag[]){{"result", NULL, "only those with this result", RESULTS},
                             {"against", "WHO", "only those against this opponent or foe"},
                             {"faction", "FACTION", "only those that this faction fought in"},
                             {"since", "DATE", "none earlier"},
                             {"until", "DATE", "none later"},
                             {"place", "PLACE", "only those whose place has this text"},
                             ALIAS("at", "PLACE", "place"),
                             {"search", "TEXT", "look in names, places, foes and notes"},
                             LIMIT_FLAGS,
                             {0}},
     .examples = "history\nhistory Aldric --against Grishnak\nhistory --since 1373 --search ford"},
    {"standings", "", "everyone's record, best first", run_standings, ACCESS_READ,
     ON_SCREEN | LISTS,
     .flags =
         (const Flag[]){{"units", NULL, "rank units, and not people"},
                        {"factions", NULL, "rank factions, by who belonged to each on the day"},
                        {"sort", NULL, "the order; streak is the best run of wins", RANKINGS},
                        {"fortune", NULL, "only those who have it", LUCKS},
                        LIMIT_FLAGS,
                        {0}},
     .examples = "standings\nstandings --sort rate --fortune lucky"},
    {"checks", "[FOLLOWER]", "morale checks, newest first", run_checks, ACCESS_READ,
     ON_SCREEN | LISTS,
     .flags = (const Flag[]){{"failed", NULL, "only those that failed, or scored under 0"},
                             {"decided-by", "MODIFIER", "only those that would differ without it"},
                             LIMIT_FLAGS,
                             {0}},
     .examples = "checks pikes --failed\nchecks --decided-by lucky"},
    {"sql", "QUERY", "run one read-only SQL query", run_sql, ACCESS_READ, LISTS,
     .examples = "sql \"SELECT year, count(*) AS battles FROM battles GROUP BY year\""},
    {0}};
