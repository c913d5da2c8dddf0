/* The nine alignments, in rows of good, neutral and evil. */
#pragma once

#include "model/names/keyword.h"

typedef enum {
    ALIGNMENT_LG,
    ALIGNMENT_NG,
    ALIGNMENT_CG,
    ALIGNMENT_LN,
    ALIGNMENT_N,
    ALIGNMENT_CN,
    ALIGNMENT_LE,
    ALIGNMENT_NE,
    ALIGNMENT_CE
} Alignment;
extern Keyword ALIGNMENTS[];

/* Reads a code, or words in any case, order or punctuation. "unaligned" and the like give UNKNOWN.
 */
gboolean alignment_parse(const char *text, int *alignment, GError **error);
/* The law-chaos and good-evil distances added: 0 to 4. */
int alignment_steps(int a, int b);
