/* morale, check and odds. */
#include "campaign/morale.h"
#include "api/call.h"
#include "api/flags.h"
#include "campaign/names/meaning.h"
#include "model/names/name_key.h"
#include "model/names/nearest.h"
#include "present/fight/moves.h"
#include "present/morale.h"
#include "present/odds.h"
#include "rules/morale/registry.h"

#include <string.h>

static MoraleQuery read_query(Call *call)
{
    static Keyword situational[] = {"with", "casualties", "stance", "condition", NULL};
    MoraleQuery query = {call_argument(call, 0), SITUATION_CALM, .off_field = call_has(call, "on")};
    Situation *situation = &query.situation;
    situation->casualties = call_number(call, "casualties", 0);
    situation->stance = call_keyword(call, "stance");
    situation->condition = call_text(call, "condition");
    situation->bonus = call_number(call, "bonus", 0);
    query.with = text_join(call->arena, call_values(call, "with"), 0);
    for (Keyword *flag = situational; *flag && !query.situated; flag++)
        query.situated = call_has(call, *flag) ? *flag : NULL;
    return query;
}

static void run_morale(Call *call)
{
    MoraleQuery query = read_query(call);
    const Combatant *force = NULL;
    const Morale *morale = campaign_morale(call->campaign, &query, &force, &call->error);
    if (morale)
        view_morale(call->out, morale, force);
}

static Keyword REASONS[] = {"intimidate", "advance",   "invulnerable", "leader",  "abuse",
                            "neglect",    "adventure", "calamity",     "loyalty", NULL};

/* The reasons that the rules know go by their own spelling, however they are typed. */
static const Reason *read_reason(Call *call)
{
    const char *reason = call_text(call, "for");
    if (!reason)
        return NULL;
    if (strchr(reason, ','))
        CALL_REFUSE(call, "one_reason_only", ABOUT("for"));
    int index = keyword_find(REASONS, reason);
    if (index != UNKNOWN)
        return reason_named(call->arena, REASONS[index]);
    for (Keyword *word = REASONS; *word; word++)
        if (name_distance(name_key(call->arena, reason), *word, 1) == 1)
            CALL_WARN(call, "reason_of_your_own", reason, *word, SUGGEST_BARE("undo"));
    return reason_named(call->arena, reason);
}

/* Takes the die off "levy=4", unless that is all someone's name. */
static void read_name_and_die(Call *call, const char *word, MoraleQuery *query)
{
    const char *equals = word ? strrchr(word, '=') : NULL;
    query->name = word;
    query->die = 0;
    if (!equals || campaign_meaning(call->campaign, campaign_open_fight(call->campaign), word) !=
                       MEANS_NOTHING)
        return;
    query->name = arena_printf(call->arena, "%.*s", (int)(equals - word), word);
    if (!number_parse(equals + 1, 1, ROLL_MOST, &query->die, &call->error))
        EXPLAIN(&call->error, "in_subject", word);
}

static void run_check(Call *call)
{
    MoraleQuery query = read_query(call);
    query.reason = read_reason(call);
    query.note = call_note(call);
    Played *all = played_new(call->arena, NULL);
    for (guint i = 0; i < MAX(call->arguments->len, 1) && !call->error; i++) {
        read_name_and_die(call, call_argument(call, i), &query);
        const Played *played =
            call->error ? NULL : campaign_check(call->campaign, &query, &call->error);
        if (played)
            played_append(all, played);
        else if (query.die)
            EXPLAIN(&call->error, "in_subject", call_argument(call, i));
    }
    if (!call->error)
        view_played(call->out, all, FALSE);
}

static void run_odds(Call *call)
{
    MoraleQuery query = read_query(call);
    const Odds *odds = campaign_odds(call->campaign, &query, &call->error);
    if (odds)
        view_odds(call->out, odds);
}

// clang-format off
#define SITUATION_FLAGS \
    {"with", &A_CIRCUMSTANCE, \
     "a circumstance, such as outflanked or fortified=4; separate several with commas", \
     REPEATS | BY_SYSTEM}, \
    {"casualties", NUMBER(0, STRENGTH_MOST), "how many are dead or wounded", BY_SYSTEM}, \
    {"stance", KEYWORD(STANCES), "whether they attack or defend", BY_SYSTEM}, \
    {"condition", KEYWORD(CONDITIONS), "the condition that they are in before the check", \
     BY_SYSTEM}, \
    {"bonus", &A_BONUS, "add this to the roll, for anything that the rules do not cover"}
// clang-format on

const Command MORALE_COMMANDS[] = {
    {"morale", "explain a follower's morale, modifier by modifier", run_morale, ACCESS_READ,
     ON_SCREEN | SHOWS | AT_TABLE,
     TAKES({"follower", &A_FOLLOWER},
           {"on", &A_DATE, "show how things stood at the end of that day", .excludes = "battle"},
           SITUATION_FLAGS),
     "morale pikes\nmorale pikes --stance defence --with outnumbered,fortified=4 "
     "--casualties 12"},
    {"check", "roll a morale check for each name, or with no name, all that are due", run_check,
     ACCESS_WRITE, ON_SCREEN | SECRETIVE | DATED | AT_TABLE,
     TAKES({"who",
            NAME_OF("FOLLOWER|SIDE|PARTY",
                    SORT_FOLLOWER | SORT_PARTY | COMPLETE_FORCES | COMPLETE_SIDES),
            .traits = MAY_OMIT | REPEATS},
           {"for", TYPE(PARAM_LINE, "REASON", .words = REASONS),
            "why they check: intimidate, advance, invulnerable, leader or a word of your own. A "
            "henchman's loyalty is checked for abuse, neglect, adventure, calamity or loyalty"},
           {"note", &SOME_TEXT, "a note to keep with the check", CLEARS}, SITUATION_FLAGS),
     "check pikes --for dragon -r 14\ncheck Wat --for neglect\ncheck levy=4 pikes=12",
     .details = "levy=4\tyou rolled a 4 for the levy"},
    {"odds", "show the exact chances of passing a check, rallying and breaking", run_odds,
     ACCESS_READ, ON_SCREEN | SHOWS | AT_TABLE, TAKES({"follower", &A_FOLLOWER}, SITUATION_FLAGS),
     "odds pikes\nodds pikes --stance attack --with outflanked"},
    {0}};
