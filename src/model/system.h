/* A morale system as plain data, which views and the store may read. Its procedures, and the
 * systems themselves, are in rules/morale. */
#pragma once

#include "model/settings.h"

typedef enum { TONE_PLAIN, TONE_GOOD, TONE_WAVERING, TONE_BAD } Tone;

/* What a check can come to, or what it can leave a force as. */
typedef struct {
    const char *id;    /* NULL ends a table */
    const char *words; /* what the troops will then do, or NULL */
    Tone tone;
    gboolean passes;
    int least; /* where the modifiers are added to the die: the lowest score that gives it */
} Verdict;

typedef enum {
    TEST_ADD, /* the die and the modifiers make a score, which the force holds until its next check
               */
    TEST_UNDER, /* the modifiers make a morale number, and a die at or under it passes */
} Test;

typedef struct {
    const char *id;
    int die; /* its sides */
    Test test;
    const Verdict *results; /* of a check, best first */
    const Verdict *states;  /* whatever else a check or a force can come to */
    const Setting *settings;
    Keyword *own_options; /* the fields and flags that count under this system alone */
    const struct Procedures *procedures;
} System;

/* A list of them ends in NULL. */
typedef const System *const *Systems;

/* The one called `text`, or NULL and an error that lists them. */
const System *system_parse(Systems systems, const char *text, GError **error);
gboolean system_owns(const System *system, const char *option);
/* The result or state with that id; a plain one if the system has none such. */
Verdict system_verdict(const System *system, const char *id);
/* Under TEST_ADD, the result that a score gives. */
const Verdict *system_band(const System *system, int score);
