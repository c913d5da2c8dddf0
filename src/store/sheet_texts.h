/* What the GM has written on sheets, in their notes and own fields. */
#pragma once

#include "store/store.h"

typedef struct {
    Id who;
    const char *name;
    const char *field; /* NULL for the sheet's notes */
    const char *text;
} SheetText;

/* Gives each text of `who`, or with 0 of everyone by name, until `take` returns FALSE. What is
 * taken from the arena meanwhile is freed after each. */
void sheet_texts_each(Store *store, Id who, gboolean (*take)(const SheetText *text, void *data),
                      void *data);
