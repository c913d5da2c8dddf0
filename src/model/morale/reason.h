/* Why a check is made. A check may have several reasons, which it lists in the order that they
 * arose. */
#pragma once

#include "model/names/keyword.h"

typedef enum {
    REASON_CALLED,
    REASON_CASUALTIES,
    REASON_LEADER,
    REASON_REINFORCED,
    REASON_RALLY,
    REASON_CORNERED,
    REASON_INTIMIDATE,
    REASON_ADVANCE,
    REASON_INVULNERABLE,
    REASON_ABUSE,
    REASON_NEGLECT,
    REASON_ADVENTURE,
    REASON_CALAMITY,
    REASON_LOYALTY,
    REASON_START,
    REASON_FIRST_DEATH,
    REASON_FIRST_CASUALTY,
    REASON_OWN, /* the GM's own word, which means nothing to the rules */
} ReasonKind;

typedef struct {
    ReasonKind kind;
    const char *word; /* as it is stored and printed */
} Reason;

/* For any kind but REASON_OWN. */
const Reason *reason_of(ReasonKind kind);
/* The reason that goes by exactly that word. */
const Reason *reason_named(Arena *arena, const char *word);

/* These take lists of Reason. */
gboolean reasons_have(const GPtrArray *reasons, ReasonKind kind);
/* Adds it, unless it is there. */
void reasons_add(GPtrArray *reasons, const Reason *reason);
/* A list of strings. */
GPtrArray *reasons_words(Arena *arena, const GPtrArray *reasons);
/* "casualties, leader", which reasons_parse reads back. */
const char *reasons_text(Arena *arena, const GPtrArray *reasons);
GPtrArray *reasons_parse(Arena *arena, const char *text);
