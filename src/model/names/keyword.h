/* The fixed words of the game. Each enum indexes the NULL-ended list declared with it, which is
 * how the word is typed, stored and printed. */
#pragma once

#include "base/text.h"

typedef const char *const Keyword;

typedef enum { KIND_PERSON, KIND_UNIT, KIND_PARTY } Kind;
extern Keyword KINDS[];

typedef enum {
    STATUS_ACTIVE,
    STATUS_CAPTURED,
    STATUS_DEAD,
    STATUS_RETIRED,
    STATUS_DISBANDED,
    STATUS_MISSING,
    STATUS_AWAY
} Status;
extern Keyword STATUSES[];

typedef enum { PAY_HALF, PAY_NORMAL, PAY_DOUBLE, PAY_BOOTY } Pay;
extern Keyword PAYS[];

typedef enum { TRAINING_CONSCRIPT, TRAINING_ORDINARY, TRAINING_ELITE } Training;
extern Keyword TRAININGS[];

typedef enum { FORMATION_SKIRMISH, FORMATION_LINE, FORMATION_PHALANX } Formation;
extern Keyword FORMATIONS[];

typedef enum { CLASS_LOW, CLASS_STANDARD, CLASS_HIGH, CLASS_FANATIC } Class;
extern Keyword CLASSES[];

typedef enum {
    TRAIT_ESTABLISHED,
    TRAIT_BRAVE,
    TRAIT_SMART,
    TRAIT_COMPETENT,
    TRAIT_MERCENARY,
    TRAIT_COWARDLY,
    TRAIT_STUPID,
    TRAIT_NEGLIGENT,
    TRAIT_COUNT
} Trait;
extern Keyword TRAITS[];

typedef enum { RESULT_WIN, RESULT_LOSS, RESULT_DRAW, RESULT_COUNT } Result;
extern Keyword RESULTS[];

typedef enum { LUCK_NONE = UNKNOWN, LUCK_LUCKY, LUCK_UNLUCKY } Luck;
extern Keyword LUCKS[];

typedef enum { STANCE_UNKNOWN = UNKNOWN, STANCE_ATTACKER, STANCE_DEFENDER } Stance;
/* A stance as the name of a side ("attacker"), and as what it does ("attack"). */
extern Keyword SIDES[], STANCES[];

typedef enum {
    STATE_FIGHTING,
    STATE_FLEEING,
    STATE_LAST_STAND,
    STATE_SURRENDERED,
    STATE_WITHDRAWING
} State;
extern Keyword STATES[];
/* The state as it reads in a sentence. */
const char *state_words(State state);

typedef enum {
    CIRCUMSTANCE_OUTNUMBERED,
    CIRCUMSTANCE_OUTFLANKED,
    CIRCUMSTANCE_OUT_EQUIPPED,
    CIRCUMSTANCE_OUTMAGICKED,
    CIRCUMSTANCE_OUTCLASSED,
    CIRCUMSTANCE_SUPERIOR_NUMBERS,
    CIRCUMSTANCE_SUPERIOR_MAGIC,
    CIRCUMSTANCE_BETTERS_RETREATING,
    CIRCUMSTANCE_FORTIFIED,
    CIRCUMSTANCE_NO_RETREAT,
    CIRCUMSTANCE_DEFENDING_HOMES,
    CIRCUMSTANCE_LOOT
} Circumstance;
extern Keyword CIRCUMSTANCES[];

/* A set of keywords holds BIT(index) for each. */
#define BIT(index) (1 << (index))

/* The index of `text`, whatever its case and with a space or _ for -; else UNKNOWN. */
int keyword_find(Keyword *words, const char *text);
/* As keyword_find, or an error that lists the words. */
gboolean keyword_parse(Keyword *words, const char *text, int *index, GError **error);
/* Reads yes/no, y/n, true/false, on/off, 1/0 and x. */
gboolean yes_no_parse(const char *text, int *yes, GError **error);
/* Whether `text` stands for nothing or nobody: none, n/a, ? or a dash. */
gboolean text_is_blank(const char *text);
/* The word at `index`; NULL for UNKNOWN. */
const char *keyword_text(Keyword *words, int index);
/* The words in `set` as a list of strings. */
GPtrArray *keyword_list(Arena *arena, Keyword *words, int set);
/* "a|b|c" */
char *keyword_choices(Arena *arena, Keyword *words);

/* Whether someone of that status is still of the company, and may come back. */
gboolean status_belongs(Status status);
