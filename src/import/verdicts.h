/* The words in which a file gives the results of battles. */
#pragma once

#include "import/table.h"

/* Beside each Result: a D, which only the whole file explains, and the other side's of that. */
enum { RESULT_D = RESULT_COUNT, RESULT_AGAINST_D };

typedef struct {
    Table *table;
    const GPtrArray *values; /* of Value */
    GHashTable *known;       /* a memo */
    gboolean uses_d, uses_l, uses_v;
    gboolean looked, names_winners; /* whether the results prove to be the names of those who won */
    GHashTable *winners; /* from the key of each that a column of winners names, to whether a row
                            was theirs */
} Verdicts;

Verdicts verdicts_start(Table *table, const GPtrArray *values);
void verdicts_clear(Verdicts *verdicts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Verdicts, verdicts_clear)

/* The result that `word` always means, or UNKNOWN. */
int verdict_find(const char *word);
/* The result that `cell` gives, which may be RESULT_D. */
gboolean verdicts_read(Verdicts *verdicts, const char *cell, int *result, GError **error);
/* The result that the present row's winner gives its name, or its attacker. */
gboolean verdicts_read_winner(Verdicts *verdicts, int *result, GError **error);

/* The result of the other side. */
int verdict_against(int result);
/* After the last row: what D means, which is noted for the user; UNKNOWN if nothing shows it. */
int verdicts_settle(const Verdicts *verdicts);
/* And warns of winners that are nobody's. */
void verdicts_warn(const Verdicts *verdicts);
