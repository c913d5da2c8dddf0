/* Rows inside a table that are not among its records: headings, totals, and repeats of the header.
 */
#pragma once

#include "import/header.h"
#include "model/results/import.h"

typedef enum { ASIDE_HEADING, ASIDE_TOTAL, ASIDE_COUNT } Aside;
enum { LOOK_CAPITALS, LOOK_BOLD, LOOK_MERGED, LOOK_COUNT };
enum { ASIDES_NAMED = 5 };

typedef struct {
    int surveyed;
    int full, bare;        /* the rows that have several cells, and those with a plain name alone */
    int looks[LOOK_COUNT]; /* of the names in the full rows */
    int heading_looks;     /* a bit for each look that sets a row apart from those */
    int count[ASIDE_COUNT];
    int lines[ASIDE_COUNT][ASIDES_NAMED];
} Asides;

/* Learns from one of the first rows how the table writes its names. Returns whether it wants more.
 */
gboolean asides_survey(Asides *asides, const Header *header, const Row *row);
/* Whether the row is one, and counts it if so. */
gboolean asides_take(Asides *asides, const Header *header, const Row *row);
/* Tells the GM of those that were skipped. */
void asides_note(const Asides *asides, ImportReport *report);
