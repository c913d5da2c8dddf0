/* The flags that choose who is in a list of the roster. */
#pragma once

#include "api/call.h"
#include "api/command.h"
#include "campaign/roster/filter.h"

#define FILTER_FLAGS                                                                               \
    {"faction", "FACTION", "show only those of this faction"},                                     \
        {"at", "PLACE", "show only those who are at this place"}, ALIAS("place", "PLACE", "at"),   \
        {"where", "KEY=VALUE", "show only those whose field has this value"}, ON_FLAG,             \
    {                                                                                              \
        "inactive", NULL, "also show the dead, captured, retired and disbanded"                    \
    }

RosterFilter call_roster_filter(Call *call);

/* How many entries of a ledger `show` gives: a page of them to a reader, and all to a script. */
int call_story_limit(Call *call);
#define SHOW_FLAGS                                                                                 \
    ON_FLAG, {"limit", "N", "show the latest N entries of the story instead of 20"},               \
    {                                                                                              \
        "all", NULL, "show the whole story"                                                        \
    }
