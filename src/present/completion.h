/* What the scripts of completions/ read. */
#pragma once

#include "render/document.h"

typedef struct {
    const char *word; /* the whole of it, unquoted */
    const char *help; /* may be "" */
} Offer;

/* A line that says "files" if a file's name would also do, else "words"; then two lines for each
 * Offer. */
void view_offers(Document *doc, const GPtrArray *offers, gboolean files);
