/* The campaign as `muster report` tells it.
 *
 * The types down to Chronicle are the players'. None has room for a morale number, a die, an
 * ability score, loyalty, a wage or a note, or points to a record that has: those are all in
 * Secrets, which the players' edition never loads. */
#pragma once

#include "model/results.h"

typedef struct Secrets Secrets;

/* The part of a long list that the page has room for. */
typedef struct {
    GPtrArray *items;
    int total;
} Excerpt;

/* One result in a run. */
typedef struct {
    Outcome outcome;
    Luck luck; /* afterwards */
} Mark;

/* A person or a unit in the standings. */
typedef struct {
    const char *name;
    Tally tally;
    Luck luck;
    Luck luck_before; /* going into the run */
    GPtrArray *run;   /* of Mark: the latest, oldest first */
} Contender;

/* A battle on the timeline. */
typedef struct {
    Id number;
    const char *name, *place, *foe;
    Date date;
    gboolean minor, open;
    GPtrArray *names[RESULT_COUNT]; /* of strings */
} Annal;

/* The battles from one date to before another. */
typedef struct {
    Date from, to;
    int battles;
} Period;

/* Those who share the best of some figure. */
typedef struct {
    int figure;
    GPtrArray *names; /* of strings */
} Honour;

typedef struct {
    int battles, undated; /* finished ones */
    Date first, last;     /* of those that are dated */
    GPtrArray *periods;   /* of Period, from the first battle to the last */
    int period_years;     /* the length of each; 0 is a month */
    Honour most_wins, best_streak;
    GPtrArray *lucky, *unlucky; /* of strings, in the order of the standings */
    Excerpt people, units;      /* of Contender, by wins */
    Excerpt annals;             /* of Annal: the latest, oldest first, and then the open one */
    Secrets *secrets;           /* NULL in the players' edition */
} Chronicle;

/* An opening, a check, or a score that the GM set. */
typedef struct {
    int moment;     /* its place along the battle: 0 for those that open it */
    int value;      /* the score, or the morale number */
    gboolean lasts; /* the value holds until the next that lasts; that of an advance does not */
    const Event *event;
} Reading;

/* One force's morale through one battle, under one system. */
typedef struct {
    const char *name;
    int seat;
    const System *system;
    GPtrArray *readings; /* of Reading; never empty */
} Trace;

/* A battle that was fought at the table. */
typedef struct {
    BattleStory story;
    GPtrArray *traces;  /* of Trace, as they entered */
    GPtrArray *moments; /* of Event: the one at each moment from 1 on */
} Engagement;

struct Secrets {
    GPtrArray *notes;    /* one string or NULL for each of the annals */
    Excerpt engagements; /* of Engagement: the latest, oldest first */
    Excerpt units;       /* of Profile, the active first */
    Excerpt henchmen;    /* the same, each with a story of only his ledger, without his pay */
};

/* The least of 1, 2, 5, 10, 20 and so on of which `most` cover `span`: a step for an axis. */
int round_step(int span, int most);
