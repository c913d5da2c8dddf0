/* Finished battles, and what is read from them. */
#pragma once

#include "model/calendar.h"
#include "model/sheet.h"

typedef struct {
    Id who;
    const char *name;
    Result result;
    Side side;
} Participant;

typedef struct {
    Id number;
    const char *name;
    Date date;
    int position; /* orders the battles of one date */
    const char *place, *foe, *notes;
    gboolean minor;
    GPtrArray *participants; /* of Participant */
} Battle;

/* One person's or unit's part in one battle. */
typedef struct {
    Id battle;
    const char *name;
    Date date;
    Result result;
    gboolean minor;
} Outcome;

typedef struct {
    Luck luck;
    gboolean nearly_lucky; /* one more win would do it */
    GPtrArray *battles;    /* of Outcome: those that earned it, oldest first */
} Fortune;

enum { FORM_LENGTH = 5 };

/* A run of results, added up oldest first. */
typedef struct {
    int count[RESULT_COUNT];
    Result streak_of; /* the streak that is running, in the results that count for fortune */
    int streak;
    int best_streak;            /* of wins */
    char form[FORM_LENGTH + 1]; /* the latest results as W, L and D, oldest first */
} Tally;

/* A person with the fortune that their followers feel. */
typedef struct {
    Sheet *sheet;
    Fortune fortune;
} Leader;

/* Which battles `history` shows. Zero and NULL, but UNKNOWN for the result, leave a filter off. */
typedef struct {
    Id who;
    int result;
    Id opponent;
    const char *foe; /* this, `place` and `search` are keys, found anywhere in the text */
    const char *place;
    const char *search;
    Date since, until;
    gboolean oldest_first;
} BattleFilter;

typedef struct {
    const char *name;
    const char *key;
    Tally tally;
    Luck luck;
} Standing;

/* The participant who is `who`, or NULL. */
Participant *battle_participant(const Battle *battle, Id who);
int tally_battles(const Tally *tally);
/* "Red Ford, Crow Hill, Mill Race" */
char *fortune_battles(Arena *arena, const Fortune *fortune);
/* "Lucky" or "Unlucky"; NULL for neither. */
const char *luck_title(Luck luck);
