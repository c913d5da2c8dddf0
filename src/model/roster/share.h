/* A person's share of treasure. */
#pragma once

#include <glib.h>

/* One share, or all of a liege's part, is this many. It divides by 2 to 10, 12, 16 and 100. */
enum { SHARE_WHOLE = 25200 };

typedef struct {
    int weight;
    gboolean of_liege; /* a percentage, which comes out of his liege's part */
} Share;

/* Reads 2, 1/2, 1.5, 1 1/2 or 15%. */
gboolean share_parse(const char *text, Share *share, GError **error);
