/* The keys and words by which names are found. They can always be worked out again. */
#pragma once

#include "store/internal/query.h"

/* Indexes a sheet under each word of `key`, and under no other; NULL is no words. */
void name_index_file(Store *store, Id sheet, const char *key);

/* A name whose stored key or words are out of step with it. */
typedef struct {
    Id id;
    const char *name, *key;
} Misfiled;

/* Of Misfiled: those among the sheets, or else among the battles. */
GPtrArray *name_index_misfiled(Store *store, gboolean sheets);
/* Puts them all right. Where two sheets prove to have one name, one gains a number, with a notice.
 */
void name_index_mend(Store *store);
