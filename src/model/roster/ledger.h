/* Someone's dated ledger and wages, and what they add up to. */
#pragma once

#include "base/number.h"
#include "model/names/keyword.h"
#include "model/notice.h"
#include "model/time/calendar.h"

typedef enum {
    /* A henchman's service, and wages. These alone are numbered within their ledger. */
    ENTRY_HIRED,    /* liege; value: his level then */
    ENTRY_TRANSFER, /* liege; value: the level that he arrives with, or UNKNOWN */
    ENTRY_LEVEL,    /* value: the new level */
    ENTRY_ADJUST,   /* value: the change of loyalty; text: the result that made it, if one did */
    ENTRY_SERVICE,  /* value: service earned before the campaign was in muster */
    ENTRY_LEAVE,
    ENTRY_KEEP,
    ENTRY_ABUSE,     /* check; value: whether he passed */
    ENTRY_NEGLECT,   /* the same */
    ENTRY_ADVENTURE, /* and so are these three */
    ENTRY_CALAMITY,
    ENTRY_LOYALTY,
    ENTRY_GRUDGE, /* value: the modifier on his next check of loyalty; 0 cancels it */
    ENTRY_FEUD,   /* he will never serve this liege again */
    ENTRY_PAY,    /* value: the sum */

    /* A unit's strength. The value of a count is the strength, and of the rest its change. */
    ENTRY_COUNT,
    ENTRY_RECRUIT,
    ENTRY_DISCHARGE,
    ENTRY_LOSSES, /* captured: those of the lost who are not dead; wounded, days */
    ENTRY_SPLIT,  /* other: the new unit */
    ENTRY_FORMED, /* other: the unit that it was split from; text: the kinds of entry that it takes
                     from there */
    ENTRY_MERGED, /* other: the unit that takes all of its men, however many that proves to be */
    ENTRY_ABSORBED, /* other: the unit that gave them */

    /* Each Status, in its order. A person who is wounded is active too. */
    ENTRY_ACTIVE,
    ENTRY_CAPTURED,
    ENTRY_DEAD,
    ENTRY_RETIRED,
    ENTRY_DISBANDED,
    ENTRY_WOUNDED, /* days */

    ENTRY_WOUNDS,  /* of a unit: wounded, days */
    ENTRY_HEAL,    /* value: how many, or UNKNOWN for all */
    ENTRY_LEADER,  /* other, or 0 for nobody */
    ENTRY_FACTION, /* text, or NULL for none */
    ENTRY_PLACE,   /* the same */
    ENTRY_BROKEN,  /* text: the state that it ended a battle in */
    ENTRY_GIFT,    /* value: the sum */
    ENTRY_FORGIVE, /* value: the sum */
    ENTRY_DEBT,    /* other; value: taken over, or handed over if negative; days: until overdue */
    ENTRY_NOTE,
ENTRY_DONE, /* in the set of a reminder, which is done up to this date */
    ENTRY_WAGE, /* a secret change of wage, which is revealed or struck by this entry; value: the
                   new wage */
} EntryKind;
extern Keyword ENTRY_KINDS[];

/* What wrote an entry. Only a command's is history, which keeps today from going back and,
 * unless it is a hiring, keeps a sheet from being removed. */
typedef enum {
    ORIGIN_COMMAND,
    ORIGIN_EDIT,    /* a change to a sheet */
    ORIGIN_BATTLE,  /* what came of one */
    ORIGIN_IMPORT,  /* imported losses, which never change the present strength */
    ORIGIN_ADD,     /* a new sheet: what it says also holds before its date */
    ORIGIN_UPGRADE, /* the same, for a sheet that is older than ledgers */
    ORIGIN_SPLIT, /* the same, for what a detachment takes from its parent; it follows the parent's
                     ledger */
} Origin;
extern Keyword ORIGINS[];

/* The note on the levels, service and loyalty that a henchman is entered with. */
#define NOTE_ON_HIRING "as first entered"

/* The days of a wound that lasts until it is healed. */
enum { UNTIL_HEALED = UNKNOWN };

/* A ledger is a list of these, by date and then position. */
typedef struct {
    Id id;
    Id who;     /* 0 for a note about nobody */
    int number; /* 0 for a kind that has none */
    Date date;
    int position;
    EntryKind kind;
    Origin origin;
    Id lead; /* the first of a set that stands or is struck together; else 0 */
    Id liege, other;
    Id battle;
    Id check;
    gint64 value;
    int captured, wounded, days;
    const char *text;
    const char *note;
    gboolean secret;
    int strength; /* a unit's, afterwards */
    gboolean
        veiled; /* kept from the players because of where it came from, such as a secret battle */
} Entry;

/* When something happened, and what the GM says of it. */
typedef struct {
    Date date;        /* UNDATED is today */
    const char *note; /* or NULL */
} Occasion;

/* What an entry settles until a later one does. */
typedef enum {
    MATTER_NONE,
    MATTER_STRENGTH,
    MATTER_STATUS,
    MATTER_LEADER,
    MATTER_FACTION,
    MATTER_PLACE,
} Matter;

Matter entry_matter(const Entry *entry);
gboolean entry_is_numbered(const Entry *entry);
/* Whether the players do not know of it. */
gboolean entry_is_withheld(const Entry *entry);
/* Whether it tells how a sheet stood from the first, and so also holds before its date. */
gboolean entry_is_opening(const Entry *entry);
/* For one of MATTER_STATUS. */
Status entry_status(const Entry *entry);
/* Whether it wrote itself in several ledgers, and this is not the first. */
gboolean entry_is_echo(const Entry *entry);
/* "e12". A note has one id, whomever it is about. */
const char *entry_id(Arena *arena, const Entry *entry);
/* The same, as the value of a notice. */
NoticeValue entry_value(const Entry *entry);
/* Reads "e12". */
gboolean entry_id_parse(const char *text, Id *id, GError **error);
/* A copy in the arena. */
Entry *entry_copy(Arena *arena, const Entry *entry);

/* A unit's strength as it took the field in a fight that the players saw. */
typedef struct {
    Date date;
    int typed; /* the position of the last entry that was typed before that */
    int strength;
} Sighting;

/* Where a henchman stands after some part of his ledger. */
typedef struct {
    gboolean hired; /* ever */
    Date hired_on;
    Id liege; /* 0 once he has left */
    int level, highest_level;
    int service, loyalty; /* under the present liege */
    gboolean quitting;
    int grudge;        /* the modifier on his next check of loyalty */
    gboolean levelled; /* since his last check after an adventure */
    gboolean feud;     /* he swore never to serve this liege again */
} Service;

typedef enum {
    BASIS_HEAD,    /* the sum is for each head that the ledger shows */
    BASIS_UPGRADE, /* the same, from the day on which the file gained its ledgers */
    BASIS_WHOLE,   /* before that: the sum is for all of them */
} Basis;
extern Keyword BASES[];

/* What one payday brings, from the day these terms were set until the next terms are. */
typedef struct {
    Date set_on;
    Date after;  /* they cover only paydays later than this */
    Date payday; /* the one that all others count from; UNDATED where there is no wage */
    int period;  /* days, or PERIOD_MONTH */
    Money sum;
    Basis basis;
    gboolean same_sum; /* they only repeat the sum of the terms before them */
    int typed;         /* the position of the last entry that was typed before them */
    Id entry;          /* the one that they are struck or hidden with, or 0 */
} WageTerms;

typedef struct {
    Money earned, owed, overdue;
    Money credit;     /* paid beyond what was earned, as a late entry can make it */
    Date last_payday; /* the latest that has been counted */
    Date next_payday; /* UNDATED where there is no wage */
    Money next_sum;
    gboolean neglect_due;
    gboolean too_large; /* past MONEY_MOST; the sums mean nothing */
} Wages;
