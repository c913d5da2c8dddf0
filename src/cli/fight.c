/* The battle at the table. */
#include "view/fight.h"
#include "campaign/fight/ending.h"
#include "campaign/fight/moves.h"
#include "cli/common/battle_form.h"

static void show(Call *call, const Played *played, gboolean strength_changed)
{
    if (played)
        view_played(call->out, played, strength_changed);
}

/* Plays the move on whoever the first argument names. */
static void play(Call *call, Move *move, const char *leader)
{
    if (!call->error)
        show(call,
             campaign_move(call->campaign, move, call_argument(call, 0), leader, &call->error),
             move->count != UNKNOWN);
}

static void run_fight(Call *call)
{
    call_require(call, call_has(call, "attacker") && call_has(call, "defender"),
                 "both --attacker WHO and --defender WHO");
    BattleForm form = call_battle_form(call, "0", SIDES);
    if (call->error)
        return;
    const Played *played =
        campaign_fight(call->campaign, &form, call_has(call, "roll-opening"), &call->error);
    if (played)
        view_opening(call->out, played);
}

static void run_field(Call *call)
{
    const Fight *fight = campaign_field(call->campaign, &call->error);
    if (fight)
        view_field(call->out, fight);
}

/* hit, heal and reinforce */
static void run_count(Call *call)
{
    Move move = MOVE((MoveKind)call->command->variant);
    move.count = call_number(call, "1", 1, STRENGTH_MOST, UNKNOWN);
    move.fall = call_has(call, "wounded") ? FALL_WOUNDED : FALL_DEAD;
    play(call, &move, NULL);
}

static void run_fall(Call *call)
{
    Move move = MOVE(MOVE_FALL);
    int fall = call_choice(call, FALLS);
    move.fall = fall == UNKNOWN ? FALL_DEAD : (Fall)fall;
    play(call, &move, NULL);
}

static void run_set(Call *call)
{
    call_require(call, call->arguments->len > 1 || call_has_any(call), "a circumstance or a flag");
    Form form = call_form(call, NULL);
    Move move = MOVE(MOVE_SET);
    move.form = &form;
    move.changes_leader = form.given[FIELD_LEADER];
    GPtrArray *added = arena_list(call->arena);
    for (guint i = 1; i < call->arguments->len; i++)
        g_ptr_array_add(added, call->arguments->pdata[i]);
    move.add = added->len ? text_join(call->arena, added, 0) : NULL;
    move.clear =
        call_has(call, "clear") ? text_join(call->arena, call_values(call, "clear"), 0) : NULL;
    move.sets_bonus = call_has(call, "bonus");
    move.bonus = call_number(call, "bonus", -BONUS_MOST, BONUS_MOST, 0);
    move.sets_score = call_choice(call, (Keyword[]){"score", "state", NULL}) == 0;
    move.score = call_number(call, "score", -BONUS_MOST, BONUS_MOST, 0);
    move.state = call_keyword(call, "state", STATES);
    play(call, &move, form.text[FIELD_LEADER]);
}

static void run_join(Call *call)
{
    call_require(call, call_has(call, "side"), "--side attacker or --side defender");
    BattleForm form = call_battle_form(call, NULL, NULL);
    add_namings(call, form.namings, call->arguments, call_keyword(call, "side", SIDES));
    if (!call->error)
        show(call,
             campaign_join(call->campaign, &form, call_has(call, "roll-opening"), &call->error),
             FALSE);
}

static void run_chief(Call *call)
{
    Form form = call_form(call, "1");
    if (!call->error)
        show(call, campaign_chief(call->campaign, call_argument(call, 0), &form, &call->error),
             FALSE);
}

static Keyword SKILL_OUTCOMES[] = {"failed", "passed", NULL};

static void run_rally(Call *call)
{
    Move move = MOVE(MOVE_RALLY);
    move.changes_leader = call_has(call, "by");
    move.distance = call_number(call, "distance", 0, STRENGTH_MOST, UNKNOWN);
    move.skill_passed = call_keyword(call, "skill", SKILL_OUTCOMES);
    move.bonus = call_number(call, "bonus", -BONUS_MOST, BONUS_MOST, 0);
    play(call, &move, call_flag(call, "by"));
}

static void run_next(Call *call)
{
    play(call, &(Move)MOVE(MOVE_NEXT), NULL);
}

static void run_end(Call *call)
{
    call_require(call, call_choice(call, (Keyword[]){"won", "draw", "abandon", NULL}) != UNKNOWN,
                 "--won with a side or a name, --draw, or --abandon");
    call_once(call, "won");
    BattleForm form = call_battle_form(call, NULL, NULL);
    if (call->error)
        return;
    const Ending *ending =
        call_has(call, "abandon")
            ? campaign_abandon(call->campaign, &call->error)
            : campaign_end(call->campaign, call_flag(call, "won"), &form, &call->error);
    if (ending)
        view_ending(call->out, ending);
}

#define OPENING_FLAG                                                                               \
    {                                                                                              \
        "roll-opening", NULL, "roll each opening score, and do not take 10"                        \
    }

const Command FIGHT_COMMANDS[] = {
    {"fight", "NAME", "open a battle", run_fight, ACCESS_WRITE,
     .flags =
         (const Flag[]){
             {"attacker", "WHO",
              "a name on the roster, or a one-off group such as \"12 orcs\"; \"12 orcs:high\" and "
              "\"12 orcs:9\" give it a class or a base; repeat the flag for more"},
             {"defender", "WHO", "the same"},
             OPENING_FLAG,
             DESCRIBING_FLAGS,
             {0}},
     .examples =
         "fight \"Stone Bridge\" --attacker \"60 hobgoblins\" --defender pikes --defender Wat"},
    {"field", "", "the state of the open battle", run_field, ACCESS_READ, .examples = "field"},
    {"hit", "FORCE N", "take losses, and roll any check that they call for", run_count,
     ACCESS_WRITE,
     .flags = (const Flag[]){{"wounded", NULL, "they are out of the fight, but not dead"}, {0}},
     .examples = "hit hobgoblins 15\nhit pikes 4 --wounded", .variant = MOVE_HIT},
    {"heal", "FORCE|PERSON [N]", "bring wounded troops, or a person, back into the fight",
     run_count, ACCESS_WRITE, .examples = "heal pikes 3\nheal Aldric", .variant = MOVE_HEAL},
    {"reinforce", "FORCE N", "add fresh troops to a force", run_count, ACCESS_WRITE,
     .examples = "reinforce hobgoblins 10", .variant = MOVE_REINFORCE},
    {"fall", "PERSON", "a person falls, dead unless told", run_fall, ACCESS_WRITE,
     .flags = (const Flag[]){{"wounded", NULL, "and can be healed"},
                             {"captured", NULL, "and is taken alive"},
                             {0}},
     .examples = "fall Aldric --wounded"},
    {"set", "FORCE [CIRCUMSTANCE...]", "change a force for the rest of the battle", run_set,
     ACCESS_WRITE, 0, ROLE_FORCE,
     (const Flag[]){{"clear", "CIRCUMSTANCE", "take a circumstance away"},
                    {"bonus", "N", "a bonus to every check, in place of the last"},
                    {"score", "N", "override the score"},
                    {"state", NULL, "override the state", STATES},
                    {0}},
     "set pikes outflanked fortified=2\nset pikes --clear outflanked --leader Bera"},
    {"join", "WHO...", "bring more into the battle", run_join, ACCESS_WRITE,
     .flags = (const Flag[]){{"side", NULL, "the side that they join", SIDES},
                             {"without", "WHO", "leave out a leader who would be brought"},
                             OPENING_FLAG,
                             {0}},
     .examples = "join \"2 ogres\" --side attacker"},
    {"chief", "FORCE NAME", "give a force a leader for this battle only", run_chief, ACCESS_WRITE,
     0, ROLE_CHIEF, .examples = "chief hobgoblins Gorbag --cha 13 --str 17"},
    {"rally", "FORCE", "a leader tries to rally a force", run_rally, ACCESS_WRITE,
     .flags =
         (const Flag[]){{"by", "PERSON", "who takes command, and rallies"},
                        {"distance", "FEET", "to the nearest of them"},
                        {"skill", NULL, "how Rally the Troops went at the table", SKILL_OUTCOMES},
                        {"bonus", "N", "anything else, for this roll"},
                        {0}},
     .examples = "rally pikes -r 15\nrally pikes --by Bera"},
    {"next", "", "start the next round", run_next, ACCESS_WRITE, .examples = "next"},
    {"end", "", "finish the battle, and do its bookkeeping", run_end, ACCESS_WRITE,
     .flags = (const Flag[]){{"won", "attacker|defender|FORCE|PERSON",
                              "the side that won, or anyone on it"},
                             {"draw", NULL, "neither side won"},
                             {"abandon", NULL, "drop the battle without a trace"},
                             MINOR_FLAG,
                             {"notes", "TEXT", "anything worth remembering"},
                             {0}},
     .examples = "end --won defender\nend --draw --minor"},
    {0}};
