/* What the nested keys of a record stand for: ability scores, and the data of Foundry VTT actors.
 */
#pragma once

#include "import/source.h"

#include <jansson.h>

typedef struct {
    const json_t *value; /* in the record; NULL for one that is worked out from its items */
    const char *heading; /* the plain one that it stands for */
    const char *text;    /* in place of the value's own, or NULL */
    gboolean has_rival;  /* another key may stand for that heading just as well */
} Sense;

/* A Foundry actor has its game's data under "system", or in older files under "data". */
gboolean record_is_actor(const json_t *record);
/* Whether it is an actor that stands for a vehicle, a party or the like. */
gboolean record_is_nobody(const json_t *record);
/* A list of Sense. */
GPtrArray *record_senses(Arena *arena, json_t *record, const ImportSource *source);
