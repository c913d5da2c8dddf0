/* What the use cases share. */
#pragma once

#include "base/error.h"
#include "campaign/bookmark.h"
#include "model/morale/dice.h"
#include "model/names/name.h"
#include "model/results/results.h"
#include "model/world.h"
#include "store/store.h"

/* How many names a sentence lists before it says "and 4 more". */
enum { NAMES_LISTED = 5 };

typedef struct Campaign Campaign;

struct Campaign {
    Arena *arena;
    Store *store;
    World *world;
    Dice *dice;
    gboolean hold;
    gboolean for_players; /* it is in the players' view */
    Bookmark *bookmark;   /* where the store rests afterwards, or NULL */
    GPtrArray *news, *warnings;
    GHashTable *sound_chains; /* the ids of those whose chain of lieges is known to end */
    /* What postings.c has read, in memory that no list gives back as it streams. */
    struct {
        Arena *arena;
        GHashTable *by_id;
        gint64 stamp;
    } postings;
};

void campaign_tell(Campaign *campaign, const char *format, ...) G_GNUC_PRINTF(2, 3);
void campaign_warn(Campaign *campaign, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* A date as people read it. */
const char *campaign_day(const Campaign *campaign, Date date);
/* A name as it would be typed in a shell. */
const char *campaign_quote(const Campaign *campaign, const char *name);

/* " on 3 May 1372", or "" for today. */
const char *campaign_when(const Campaign *campaign, Date date);
