/* Recording a battle, showing it and correcting it. */
#include "present/battles.h"
#include "api/battle_form.h"
#include "campaign/battles/edit.h"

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
    const Battle *battle =
        campaign_remove_battle(call->campaign, call_argument(call, 0), &call->error);
    if (battle)
        view_battle_change(call->out, "Removed", battle);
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

const Command BATTLE_COMMANDS[] = {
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
    {0}};
