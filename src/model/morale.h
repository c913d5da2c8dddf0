/* What goes into a morale check, and what comes out. */
#pragma once

#include "model/battle.h"
#include "model/ledger.h"

/* Casualties are weighed in quarters, and the first three are thresholds. */
enum { QUARTERS = 4, THRESHOLDS = 3, TAKING_TEN = 10 };

/* A unit, henchman or one-off group, with everything that its morale is read from. */
typedef struct {
    Sheet *sheet;
    int men; /* a henchman is one */
    int level;
    Service service;
    Wages wages;
    const char *liege;          /* his name; NULL for troops */
    Leader *leader;             /* or NULL */
    const char *leader_absence; /* why that leader gives nothing ("dead"), or NULL */
} Follower;

typedef struct {
    int set;       /* of Circumstance */
    int fortified; /* the position's AC bonus */
} Circumstances;

typedef struct {
    Circumstances circumstances;
    int casualties, size;
    Side stance;
    Condition condition;
    int earlier_rallies; /* on a rally roll; else 0 */
    int bonus;
} Situation;

#define SITUATION_CALM                                                                             \
    {                                                                                              \
        .stance = SIDE_UNKNOWN, .condition = CONDITION_UNKNOWN                                     \
    }

typedef struct {
    const char *id;
    int value; /* never 0 */
    const char *reason;
    GPtrArray *battles;  /* of Outcome, for lucky and unlucky; else NULL */
    gboolean house_rule; /* its value comes from a changed setting */
    gboolean decided;    /* in a check: the outcome would differ without it */
} Modifier;

typedef struct {
    const Follower *follower;
    System rules;
    GPtrArray *modifiers; /* of Modifier */
    int total;
    GPtrArray *remarks; /* of strings: what the GM might expect to count, and why it does not */
} Morale;

typedef struct {
    Id id;
    Id who; /* 0 for a one-off group */
    const char *name;
    Date date;
    Id battle;
    const char *battle_name; /* stays when the battle is removed */
    int round;
    System rules;
    GPtrArray *reasons; /* of strings */
    int die;
    GPtrArray *modifiers; /* of Modifier, as played */
    int total;
    const char *note;
} Check;

/* Chances are exact: counts of die faces, divided once. */
typedef struct {
    gboolean possible;
    double condition[CONDITION_COUNT]; /* d20 */
    double pass;                       /* classic */
} Chances;

typedef struct {
    const Morale *morale;
    const char *no_check; /* why there can be none, or NULL */
    Chances check, rally;
    Condition now;              /* what a d20 rally is measured against */
    double better, same, worse; /* the rally's chances against it */
    gboolean ahead[THRESHOLDS];
    double broken_by[THRESHOLDS];
} Odds;

Condition condition_of(int score);
/* The lowest score that gives `condition`; G_MININT for panicked. */
int condition_floor(Condition condition);

/* Sets circumstances from "outflanked,fortified=4"; each clears its opposite. */
gboolean circumstances_add(Circumstances *circumstances, const char *list, GError **error);
gboolean circumstances_remove(Circumstances *circumstances, const char *list, GError **error);
/* As a list of strings that circumstances_add reads back. */
GPtrArray *circumstances_list(Arena *arena, const Circumstances *circumstances);

gboolean check_has_reason(const Check *check, const char *reason);
/* A d20 check's die plus its modifiers. */
int check_score(const Check *check);
/* Classic: at or under the morale number. d20: a score of 0 or more. */
gboolean check_passed(const Check *check);
/* Its condition, or "passed", "failed", "advances" or "holds back". */
const char *check_outcome(const Check *check);
/* The chance that a d20 comes up at or under `number`. */
double chance_under(int number);
