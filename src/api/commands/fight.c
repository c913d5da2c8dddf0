/* The battle at the table. */
#include "api/battle_form.h"
#include "campaign/fight/ending.h"
#include "campaign/fight/hits.h"
#include "campaign/fight/moves.h"
#include "campaign/fight/withdraw.h"
#include "model/battle/hit.h"
#include "present/fight/ending.h"
#include "present/fight/field.h"
#include "present/fight/moves.h"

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
             campaign_play_move(call->campaign, move, call_argument(call, 0), leader, NULL,
                                &call->error),
             move->count != UNKNOWN);
}

static SideChoice read_side(Call *call)
{
    SideChoice side = {.is_new = call_choice(call, (Keyword[]){"side", "new-side", NULL}) == 1};
    call_require(call, side.is_new || !call_has(call, "stance"), "--new-side NAME for --stance");
    side.name = call_name(call, side.is_new ? "new-side" : "side", FALSE);
    side.stance = call_keyword(call, "stance", STANCES);
    return side;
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

/* Of Hit. A name may be several words, with no quotes. */
static GPtrArray *read_hits(Call *call)
{
    const GPtrArray *words = call->arguments;
    int usual = call_choice(call, LOSSES);
    GPtrArray *hits = arena_list(call->arena);
    for (guint at = 0; at < words->len && !call->error; at++) {
        Hit *hit = ARENA_NEW(call->arena, Hit);
        guint length = hit_name_words(words, at);
        hit->name = text_phrase(call->arena, words, at, length);
        at += length;
        call_require(call, at < words->len,
                     arena_printf(call->arena,
                                  "a number after \"%s\", such as 3 for dead or 3w for wounded",
                                  hit->name));
        if (!call->error &&
            !hit_parse_losses(words->pdata[at], usual == UNKNOWN ? FALL_DEAD : usual, hit->losses,
                              &call->error))
            g_prefix_error(&call->error, "%s: ", hit->name);
        g_ptr_array_add(hits, hit);
    }
    return hits;
}

static void run_hit(Call *call)
{
    const GPtrArray *hits = read_hits(call);
    const Played *played =
        call->error ? NULL
                    : campaign_hit(call->campaign, hits, call_has(call, "next"), &call->error);
    if (played)
        view_hits(call->out, played);
}

/* heal and reinforce */
static void run_count(Call *call)
{
    Move move = MOVE((MoveKind)call->command->variant);
    move.count = call_number(call, "1", 1, STRENGTH_MOST, UNKNOWN);

    play(call, &move, NULL);
}

static void run_fall(Call *call)
{
    Move move = MOVE(MOVE_FALL);
    int fall = call_choice(call, FALLS);
    move.fall = fall == UNKNOWN ? FALL_DEAD : (Fall)fall;
    play(call, &move, NULL);
}

static gboolean sets_only_side(const Call *call)
{
    static Keyword of_side[] = {"side",      "new-side", "stance", "hidden",
                                "no-hidden", "seen-as",  NULL};
    const GPtrArray *flags = command_flags(call->arena, call->command);
    FOR_EACH (const Flag, flag, flags)
        if (call_has(call, flag->name) && !g_strv_contains(of_side, flag->name))
            return FALSE;
    return TRUE;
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
    gboolean corrects = FALSE;
    for (int loss = 0; loss < LOSS_COUNT; loss++) {
        move.totals[loss] = call_number(call, LOSSES[loss], 0, STRENGTH_MOST, UNKNOWN);
        corrects |= move.totals[loss] != UNKNOWN;
    }
    move.hidden = call_choice(call, (Keyword[]){"no-hidden", "hidden", NULL});
    move.seen_as = call_name(call, "seen-as", TRUE);
    SideChoice side = read_side(call);
    side.alone = !move.add && sets_only_side(call);
    if (!call->error)
        show(call,
             campaign_play_move(call->campaign, &move, call_argument(call, 0),
                                form.text[FIELD_LEADER], &side, &call->error),
             corrects);
}

static void run_join(Call *call)
{
    SideChoice side = read_side(call);
    BattleForm form = call_battle_form(call, NULL, NULL);
    add_namings(call, form.namings, call->arguments, 0);
    if (!call->error)
        show(call,
             campaign_join(call->campaign, &form, &side, call_has(call, "roll-opening"),
                           &call->error),
             FALSE);
}

static void run_withdraw(Call *call)
{
    show(call,
         (call_has(call, "erase") ? campaign_erase_combatants : campaign_withdraw)(
             call->campaign, call->arguments, &call->error),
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
    call_choice(call, (Keyword[]){"abandon", "recover", NULL});
    call_choice(call, (Keyword[]){"abandon", "secret", NULL});
    Duration recovery = call_duration(call, "recover");
    BattleForm form = call_battle_form(call, NULL, NULL);
    if (call->error)
        return;
    const Ending *ending =
        call_has(call, "abandon")
            ? campaign_abandon(call->campaign, &call->error)
            : campaign_end(call->campaign, call_values(call, "won"), &form, recovery, &call->error);
    if (ending)
        view_ending(call->out, ending);
}

#define OPENING_FLAG                                                                               \
    {                                                                                              \
        "roll-opening", NULL, "roll each force's opening score, in place of taking 10"             \
    }

#define SIDE_FLAGS(help)                                                                           \
    {"side", "attacker|defender|SIDE", help},                                                      \
        {"new-side", "NAME", "start a new side with this name"},                                   \
    {                                                                                              \
        "stance", NULL, "whether the new side attacks (the default) or defends", STANCES           \
    }

#define DISGUISE_FLAGS                                                                             \
    {"hidden", NULL, "keep them off the players' page and out of their record"},                   \
        {"no-hidden", NULL, "let the players see them"},                                           \
    {                                                                                              \
        "seen-as", "NAME", "show them to the players under this name"                              \
    }

const Command FIGHT_COMMANDS[] = {
    {"fight", "NAME", "start a battle", run_fight, ACCESS_WRITE, ON_SCREEN,
     .flags =
         (const Flag[]){
             {"attacker", "WHO",
              "who attacks: a name on the roster, or a one-off group such as \"12 "
              "orcs\" or \"2d4 orcs\". After a colon, a group can have a score, a "
              "class, a system or the word fearless, as in \"12 orcs:9\" or \"12 "
              "orcs:ose:8\". Repeat the flag for each attacker"},
             {"defender", "WHO", "who defends, written in the same way"},
             {"hidden", "WHO", "one of them whom the players do not see; repeat the flag for more"},
             {"seen-as", "WHO=NAME", "one of them whom the players see under another name"},
             OPENING_FLAG,
             DESCRIBING_FLAGS,
             {0}},
     .examples =
         "fight \"Stone Bridge\" --attacker \"60 hobgoblins\" --defender pikes --defender Wat"},
    {"field", "", "show every force in the open battle", run_field, ACCESS_READ, ON_SCREEN | SHOWS,
     .examples = "field"},
    {"hit", "FORCE|PERSON N [FORCE|PERSON N]...",
     "record losses, and roll any morale checks that they cause", run_hit, ACCESS_WRITE, ON_SCREEN,
     .flags =
         (const Flag[]){
             {"wounded", NULL, "the losses are wounded: they are out of the fight, but alive"},
             {"captured", NULL, "the losses are prisoners, who come off the unit's strength"},
             {"fled", NULL, "the losses ran away, and will return when the battle ends"},
             {"next", NULL, "start the next round afterwards"},
             {0}},
     .examples = "hit hobgoblins 15\nhit pikes 4w\nhit pikes 6+5w hobgoblins 9+2c Wat 1w --next",
     .details = "6\tsix are dead\n6+5w\tsix are dead, and five are wounded\n2c+1f\ttwo are "
                "captured, and one has fled\nWat 1w\ta person falls, wounded"},
    {"heal", "FORCE|PERSON [N]", "bring wounded troops, or a person, back into the fight",
     run_count, ACCESS_WRITE, ON_SCREEN, .examples = "heal pikes 3\nheal Aldric",
     .variant = MOVE_HEAL},
    {"reinforce", "FORCE N", "add fresh troops to a force", run_count, ACCESS_WRITE, ON_SCREEN,
     .examples = "reinforce hobgoblins 10", .variant = MOVE_REINFORCE},
    {"fall", "PERSON", "mark a person dead (or --wounded, --captured)", run_fall, ACCESS_WRITE,
     ON_SCREEN,
     .flags = (const Flag[]){{"wounded", NULL, "they are wounded, and can be healed"},
                             {"captured", NULL, "they are taken prisoner"},
                             {0}},
     .examples = "fall Aldric --wounded"},
    {"set", "FORCE|SIDE|PARTY [CIRCUMSTANCE...]",
     "change a force, or a whole side, for the rest of the battle", run_set, ACCESS_WRITE,
     ON_SCREEN, ROLE_FORCE,
     (const Flag[]){
         {"clear", "CIRCUMSTANCE", "remove a circumstance that no longer applies"},
         {"bonus", "N", "add this to every check from now on, replacing any earlier bonus"},
         {"score", "N", "set the morale score yourself, without a roll"},
         {"state", NULL, "say yourself what they are doing, without a roll", STATES},
         SIDE_FLAGS("move them to this side"),
         DISGUISE_FLAGS,
         {"dead", "N", "correct the total number of dead"},
         {"wounded", "N", "correct the total number of wounded"},
         {"captured", "N", "correct the total number of prisoners"},
         {"fled", "N", "correct the total number who have fled"},
         {0}},
     "set pikes outflanked fortified=2\nset defender outnumbered\nset pikes --clear outflanked "
     "--leader Bera\nset pikes "
     "--dead 17\nset hobgoblins --side defender"},
    {"join", "WHO...", "bring more forces or people into the battle", run_join, ACCESS_WRITE,
     ON_SCREEN,
     .flags =
         (const Flag[]){SIDE_FLAGS("the side that they join"),
                        DISGUISE_FLAGS,
                        {"without", "WHO", "leave out a leader who would otherwise come along"},
                        OPENING_FLAG,
                        {0}},
     .examples = "join \"2 ogres\" --side attacker\njoin \"6 wolves\" --new-side Wolves"},
    {"withdraw", "FORCE|PERSON...", "take someone out of the battle", run_withdraw, ACCESS_WRITE,
     ON_SCREEN,
     .flags = (const Flag[]){{"erase", NULL,
                              "they were entered by mistake, so give them no result and no losses"},
                             {0}},
     .examples = "withdraw pikes\nwithdraw ogres --erase"},
    {"chief", "FORCE NAME", "give a force a leader for this battle only", run_chief, ACCESS_WRITE,
     ON_SCREEN, ROLE_CHIEF, .examples = "chief hobgoblins Gorbag --cha 13 --str 17"},
    {"rally", "FORCE", "have a leader try to rally a force", run_rally, ACCESS_WRITE, ON_SCREEN,
     .flags =
         (const Flag[]){
             {"by", "PERSON", "the person who takes command and makes the rally"},
             {"distance", "FEET", "how far the leader is from the nearest of them"},
             {"skill", NULL,
              "whether the leader passed a Rally the Troops roll that you made yourself",
              SKILL_OUTCOMES},
             {"bonus", "N", "add this to the roll, for anything that the rules do not cover"},
             {0}},
     .examples = "rally pikes -r 15\nrally pikes --by Bera"},
    {"next", "", "start the next round", run_next, ACCESS_WRITE, ON_SCREEN, .examples = "next"},
    {"end", "", "finish the battle, and record its results and losses", run_end, ACCESS_WRITE,
     ON_SCREEN,
     .flags =
         (const Flag[]){
             {"won", "attacker|defender|SIDE|FORCE|PERSON",
              "the side that won, or anyone on it; repeat the flag if allies won together"},
             {"draw", NULL, "neither side won"},
             {"abandon", NULL, "drop the battle, and keep no record of it"},
             {"recover", "N[d|w|m|y]",
              "how long this battle's wounds take to heal, in place of the house rule `recovery`"},
             MARK_FLAGS,
             {"notes", "TEXT", "anything worth remembering"},
             {0}},
     .examples = "end --won defender --recover 2w\nend --draw --minor"},
    {0}};
