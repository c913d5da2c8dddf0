/* The open battle: its state, the moves that change it, and what they report. */
#pragma once

#include "model/form.h"
#include "model/morale.h"

typedef enum { FALL_NONE = UNKNOWN, FALL_DEAD, FALL_WOUNDED, FALL_CAPTURED } Fall;
extern Keyword FALLS[];

/* Anyone in the battle. A leader is a person, troops are a force, and a henchman is both. */
typedef struct {
    int seat; /* from 1, in `field` order */
    Side side;
    Id who; /* on the roster; 0 for a one-off group or a chief */
    const char *name;
    Leader *person;  /* read live; NULL for troops */
    Follower *force; /* on its own copy of the sheet; NULL for those who only lead */
    Fall fall;

    int reinforced, dead, wounded;
    Circumstances circumstances;
    int bonus;
    GPtrArray *owed; /* of strings: the reasons of the one check that it owes */

    int opening_die; /* d20; 0 until it has opened under that system */
    gboolean opening_fixed;
    int score;
    int fired; /* a set of the thresholds that have called for their check */
    int rallies;
    gboolean intimidated;

    State state;        /* classic */
    int tested_round;   /* the last in which casualties called for a check */
    int immune_through; /* a round */
    gboolean by_skill;  /* the owed check follows Rally the Troops */

    /* Worked out by fight_survey. */
    gboolean down, due;
    int morale_number;
    int losses_to_check; /* UNKNOWN where no loss would call for one */
} Combatant;

typedef struct {
    Battle *battle;
    int round;
    gboolean blow_struck;
    GPtrArray *combatants; /* of Combatant, by seat */
} Fight;

typedef enum {
    EVENT_TOLD,
    EVENT_OPENING, /* value: the opening score, or the morale number */
    EVENT_SCORE,   /* value: the score that the GM set */
    EVENT_CHECK,
    EVENT_HINT, /* advice for the moment, which the battle's story leaves out */
} EventKind;
extern Keyword EVENT_KINDS[];

/* One thing that happened. */
typedef struct {
    EventKind kind;
    int round;
    int seat; /* with `name` and `rules`, whom it is about; 0 for nobody */
    const char *name;
    System rules;
    const char *text; /* for a check, the condition or state that came of it */
    int value;
    Check *check;
} Event;

/* A classic leader's own roll to rally. */
typedef struct {
    const char *by;
    gboolean by_skill;
    int die, target; /* UNKNOWN where the GM stated the outcome */
    gboolean passed;
} RallyRoll;

typedef enum {
    MOVE_JOIN,
    MOVE_HIT,
    MOVE_HEAL,
    MOVE_REINFORCE,
    MOVE_FALL,
    MOVE_SET,
    MOVE_CHECK,
    MOVE_RALLY,
    MOVE_NEXT
} MoveKind;

/* What the GM says has happened. Numbers that may be left out are then UNKNOWN. */
typedef struct {
    MoveKind kind;
    Combatant *target;   /* NULL for join and next, and to roll every owed check */
    GPtrArray *arrivals; /* of Combatant, seated before anything else happens */
    gboolean roll_opening;
    int count;               /* hit, heal, reinforce */
    Fall fall;               /* hit, fall */
    gboolean changes_leader; /* set, rally */
    Combatant *leader;       /* NULL takes the leader away */
    const Form *form;        /* set: changes to the force's sheet */
    const char *add, *clear; /* set: lists of circumstances */
    gboolean sets_bonus;
    int bonus; /* set: until changed; check, rally: for the one roll */
    gboolean sets_score;
    int score;
    int state;
    const char *reason, *note; /* check */
    int distance;              /* rally */
    int skill_passed;
} Move;

#define MOVE(of)                                                                                   \
    {                                                                                              \
        .kind = (of), .count = UNKNOWN, .fall = FALL_DEAD, .state = UNKNOWN, .distance = UNKNOWN,  \
        .skill_passed = UNKNOWN                                                                    \
    }

/* What came of a move. */
typedef struct {
    Fight *fight;      /* NULL for a check outside a battle */
    GPtrArray *events; /* of Event */
    RallyRoll *rally;  /* or NULL */
} Played;

Combatant *combatant_new(Arena *arena, Side side, Id who, const char *name);
/* The id of the sheet by which a force names this person as its leader; 0 for troops. */
Id combatant_person(const Combatant *combatant);
/* Its strength with reinforcements; 1 for a person. */
int combatant_size(const Combatant *combatant);
int combatant_standing(const Combatant *combatant);
/* Its condition or its state. */
const char *combatant_mood(const Combatant *force);
/* The roster's `who` in the battle, or NULL. */
Combatant *fight_find(const Fight *fight, Id who);
