/* The dated entries of units and people: strength, fates and moves. */
#include "campaign/ledger/troops.h"
#include "api/call.h"
#include "api/command.h"
#include "campaign/campaign.h"
#include "campaign/ledger/fate.h"
#include "campaign/ledger/move.h"
#include "campaign/ledger/strike.h"
#include "model/names/name.h"
#include "present/entries.h"

static void show(Call *call, const Entered *entered)
{
    if (entered)
        view_entered(call->out, entered, NULL);
}

/* recruit and discharge, whose variant is the sign of the change. */
static void run_recruit(Call *call)
{
    int count = call_number(call, "1", 1, STRENGTH_MOST, 0) * call->command->variant;
    Occasion occasion = call_occasion(call);
    if (!call->error)
        show(call, campaign_recruit(call->campaign, call_argument(call, 0), count, occasion,
                                    &call->error));
}

static void run_heal(Call *call)
{
    int count = call_number(call, "1", 1, STRENGTH_MOST, UNKNOWN);
    Occasion occasion = call_occasion(call);
    if (!call->error)
        show(call,
             campaign_heal(call->campaign, call_argument(call, 0), count, occasion, &call->error));
}

static void run_split(Call *call)
{
    Detachment detachment = {.count = call_number(call, "1", 1, STRENGTH_MOST, 0)};
    detachment.leader = call_name(call, "leader", TRUE);
    Occasion occasion = call_occasion(call);
    if (!call->error)
        detachment.name = name_parse_roster(call->arena, call_argument(call, 2), &call->error);
    if (call->error)
        return;
    Played *played = NULL;
    const Entered *entered = campaign_split(call->campaign, call_argument(call, 0), &detachment,
                                            occasion, &played, &call->error);
    if (entered)
        view_entered(call->out, entered, played);
}

static void run_merge(Call *call)
{
    Occasion occasion = call_occasion(call);
    if (!call->error)
        show(call, campaign_merge_units(call->campaign, call_argument(call, 0),
                                        call_argument(call, 1), occasion, &call->error));
}

static void run_fate(Call *call)
{
    EntryKind fate = (EntryKind)(ENTRY_ACTIVE + call_keyword(call, "1", FATES));
    call_require(call, fate == ENTRY_WOUNDED || !call_has(call, "for"),
                 "the fate `wounded` for --for");
    Duration length = call_duration(call, "for");
    Occasion occasion = call_occasion(call);
    if (!call->error)
        show(call, campaign_fate(call->campaign, call_argument(call, 0), fate, length, occasion,
                                 &call->error));
}

static void run_move(Call *call)
{
    call_require(call, call_has(call, "to") || call_has(call, "faction"), "--to PLACE");
    call_once(call, "to");
    const char *place = call_name(call, "to", TRUE);
    const char *faction = call_name(call, "faction", TRUE);
    Occasion occasion = call_occasion(call);
    if (!call->error)
        show(call, campaign_move(call->campaign, call->arguments, place, faction, occasion,
                                 &call->error));
}

static void run_strike(Call *call)
{
    Id id = 0;
    if (entry_id_parse(call_argument(call, 0), &id, &call->error))
        show(call, campaign_strike_entry(call->campaign, id, &call->error));
}

static const Flag DATED[] = {OCCASION_FLAGS, {0}};

const Command TROOPS_COMMANDS[] = {
    {"unit recruit", "UNIT N", "add men to a unit", run_recruit, ACCESS_WRITE,
     ON_SCREEN | SECRETIVE, .flags = DATED,
     .examples = "unit recruit pikes 9\nunit recruit pikes 6 --date \"1 May 1374\" --note ransomed",
     .variant = 1},
    {"unit discharge", "UNIT N", "take men off a unit's strength", run_recruit, ACCESS_WRITE,
     ON_SCREEN | SECRETIVE, .flags = DATED,
     .examples = "unit discharge pikes 5 --note \"gone home for the harvest\"", .variant = -1},
    {"unit heal", "UNIT [N]", "bring N of a unit's wounded back early, or all of them", run_heal,
     ACCESS_WRITE, ON_SCREEN | SECRETIVE, .flags = DATED,
     .examples = "unit heal pikes 3\nunit heal pikes"},
    {"unit split", "UNIT N NAME", "split N fit men off a unit to make a new one", run_split,
     ACCESS_WRITE, ON_SCREEN | SECRETIVE,
     .flags = (const Flag[]){{"leader", "PERSON",
                              "who leads the new unit, if it is not the same person"},
                             OCCASION_FLAGS,
                             {0}},
     .examples = "unit split pikes 20 \"Bridge Guard\" --leader Wat"},
    {"unit merge", "UNIT UNIT", "merge the first unit into the second, with its men and debts",
     run_merge, ACCESS_WRITE, ON_SCREEN | SECRETIVE, .flags = DATED,
     .examples = "unit merge \"Bridge Guard\" pikes"},
    {"fate", "WHO dead|captured|wounded|retired|active", "record what became of someone, and when",
     run_fate, ACCESS_WRITE, ON_SCREEN | SECRETIVE,
     .flags = (const Flag[]){{"for", "N[d|w|m|y]",
                              "how long the wound takes to heal; without this, it lasts until you "
                              "mark them active"},
                             OCCASION_FLAGS,
                             {0}},
     .examples = "fate Wat wounded --for 2w\nfate Bera captured --date \"1 May 1374\"\nfate Bera "
                 "active --note \"ransomed for 500 gp\""},
    {"move", "WHO...", "move people and units to a place", run_move, ACCESS_WRITE,
     ON_SCREEN | SECRETIVE,
     .flags = (const Flag[]){{"to", "PLACE", "where they go"},
                             {"faction", "FACTION", "the faction that they go over to"},
                             OCCASION_FLAGS,
                             {0}},
     .examples = "move pikes Aldric --to Millbrook"},
    {"strike", "ID", "remove a mistaken entry, payment or note, by its id", run_strike,
     ACCESS_WRITE, ON_SCREEN, .examples = "strike e12"},
    {0}};
