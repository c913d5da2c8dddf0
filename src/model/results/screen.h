/* What the screen's two pages show. */
#pragma once

#include "model/results/results.h"

/* == The players' ==
 * These have no room for a morale number, a die or anyone else's strength, and point to no record
 * that has. */

/* Someone as the characters see them. */
typedef struct {
    const char *name;
    const char *bearing; /* "steady", "fleeing" or "wounded"; NULL for one who only leads */
    Tone tone;
    gboolean is_ours;   /* of the players' faction */
    int standing, size; /* UNKNOWN but for troops of theirs */
    const char *place;  /* between battles; or NULL */
} Glimpse;

typedef struct {
    const char *name;
    Stance stance;
    GPtrArray *glimpses; /* of Glimpse */
} Host;

/* A battle that is over. */
typedef struct {
    const char *name;
    Date date;
    GPtrArray *winners; /* of strings */
} Memory;

typedef struct {
    const char *battle; /* NULL if none is open, or it is secret */
    int round;
    GPtrArray *sides;    /* of Host */
    GPtrArray *ours;     /* between battles, of Glimpse */
    GPtrArray *memories; /* between battles, of Memory: the latest first */
} Sight;

/* == The GM's == */

/* A circumstance that the GM can set on a force, or take away. */
typedef struct {
    const char *word; /* as it is typed */
    gboolean is_set;
    int worth; /* what it does to the force's modifiers */
} Switch;

/* A force with all that its card shows. */
typedef struct {
    const Combatant *force;
    const Morale *morale; /* as it stands */
    const Odds *odds;     /* at its next check */
    gboolean has_rally;   /* its system has one */
    gboolean just_broke;  /* of all that are broken, it is among the latest */
    GPtrArray *switches;  /* of Switch */
} Placard;

typedef struct {
    const Overview *overview;
    GPtrArray *placards; /* of Placard, by seat */
    GPtrArray *events;   /* of Event: the latest of the open battle, oldest first */
    const char *undoes;  /* the command that undo would take back, or NULL */
    gboolean may_redo;
} Board;
