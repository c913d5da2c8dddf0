/* A follower's dated ledger and wages, and what they add up to. */
#pragma once

#include "model/calendar.h"
#include "model/keyword.h"

typedef enum {
    ENTRY_HIRED,    /* liege; value: his level then */
    ENTRY_TRANSFER, /* liege; value: the level that he arrives with, or UNKNOWN */
    ENTRY_LEVEL,    /* value: the new level */
    ENTRY_ADJUST,   /* value: the change of loyalty */
    ENTRY_SERVICE,  /* value: service earned before the campaign was in muster */
    ENTRY_LEAVE,
    ENTRY_KEEP,
    ENTRY_ABUSE,   /* check; value: whether he passed */
    ENTRY_NEGLECT, /* the same */
    ENTRY_PAY,     /* value: the sum; the only entry that a unit has */
} EntryKind;
extern Keyword ENTRY_KINDS[];

/* The note on the levels, service and loyalty that a henchman is entered with. */
#define NOTE_ON_HIRING "as first entered"

/* A ledger is a list of these, by date and then number. */
typedef struct {
    int number; /* within the ledger, in order of entry */
    Date date;
    EntryKind kind;
    Id liege;
    gint64 value;
    Id check;
    const char *note;
} Entry;

/* Where a henchman stands after some part of his ledger. */
typedef struct {
    gboolean hired; /* ever */
    Date hired_on;
    Id liege; /* 0 once he has left */
    int level, highest_level;
    int service, loyalty; /* under the present liege */
    gboolean quitting;
} Service;

/* What one payday brings, from the day these terms were set until the next terms are. */
typedef struct {
    Date set_on;
    Date after;  /* they cover only paydays later than this */
    Date payday; /* the one that all others count from; UNDATED where there is no wage */
    int period;  /* days, or PERIOD_MONTH */
    Money sum;
} WageTerms;

typedef struct {
    Money earned, owed, overdue;
    Money credit;     /* paid beyond what was earned, as a late entry can make it */
    Date last_payday; /* the latest that brought anything */
    Date next_payday; /* UNDATED where there is no wage */
    Money next_sum;
    gboolean neglect_due;
    gboolean too_large; /* past MONEY_MOST; the sums mean nothing */
} Wages;
