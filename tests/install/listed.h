/* The commands, as `muster help --json` lists them. */
#pragma once

#include "cli.h"

typedef struct {
    const char *name;
    const char *usage;           /* "muster hit FORCE N" */
    GPtrArray *flags, *examples; /* of strings: flags without --, examples without "muster " */
} Listed;

/* Of Listed; never empty. */
GPtrArray *listed_commands(void);
