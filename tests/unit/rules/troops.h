/* Followers, ledgers and battles for the tests of the rules. Fields are those of sheet_of. */
#pragma once

#include "model/roster/entry_kinds.h"
#include "rules/fight/play.h"
#include "unit.h"

#define ALDRIC                                                                                     \
    "name=Aldric alignment=LG str=15 con=12 int=9 wis=12 cha=14 leadership=yes trait=established"
#define PIKES "size=40 name=Pikes alignment=NG formation=phalanx doctors=1"

/* Each TEST_FRESH starts with standard settings and an empty battle. */
extern Settings settings;
extern Fight *fight;
/* Of the last move. */
extern Played *played;

#define TEST_FRESH(name)                                                                           \
    static void name##_body(void);                                                                 \
    TEST(name)                                                                                     \
    {                                                                                              \
        start_fresh();                                                                             \
        name##_body();                                                                             \
    }                                                                                              \
    static void name##_body(void)

void start_fresh(void);
/* Changes a setting as `muster rules set` would. */
void house_rule(const char *key, const char *value);

/* Of Outcome, from W, L and D, in lower case for a minor battle. Battles are numbered from 1. */
GPtrArray *outcomes_of(const char *results);
Leader *leader_of(const char *fields, const char *results);
Follower *follower_of(const char *fields, Leader *leader);
/* "pay -2, levels +1" */
const char *modifiers_text(const GPtrArray *modifiers);
/* Appends an entry; `value` is UNKNOWN where it has none. */
void ledger_add(GPtrArray *ledger, Date date, EntryKind kind, Id liege, gint64 value);

/* Each is new, and not yet in the battle. `leader` may be NULL. */
Combatant *person_of(Stance side, const char *fields, const char *results);
Combatant *force_of(Stance side, const char *fields, const Combatant *leader);
/* Seats those given, up to a NULL. */
void join(Combatant *first, ...) G_GNUC_NULL_TERMINATED;

/* Plays a move with the GM's dice ("5,7" or ""), all of which it must use. Any other check is held,
 * so a move that wants more dice leaves one owed. Sets `fault` if it is refused. */
gboolean play(Move move, const char *dice);
/* The moves that tests make most. */
Move move_of(MoveKind kind, Combatant *target);
Move hit(Combatant *force, int count);
Move wound(Combatant *target, int count);
Move counted(MoveKind kind, Combatant *target, int count);
Move set_to(Combatant *force, const char *circumstances);
Move set_fields(Combatant *force, const char *fields);
Move set_score(Combatant *force, int score);
Move check_for(Combatant *force, const char *reason);
/* A rally by `leader`, who arrives if he is not there. */
Move rally_by(Combatant *force, Combatant *leader);

/* The checks of the last move, of Check. */
GPtrArray *checks_rolled(void);
/* "casualties, leader": the reasons of the check that the force owes. */
const char *due_for(const Combatant *force);
/* Whether the last move reported anything with those words. */
gboolean told(const char *words);

/* The chance of the result in that place, from a list of Chance. */
double chance_at(const GPtrArray *chances, int place);

/* Whether the last move hinted so; and what its first check left the force as. */
gboolean suggested(const char *command);
const char *outcome(void);
