/* The GM's own fields. */
#pragma once

#include "model/roster/sheet.h"
#include "store/failure.h"

/* Of OwnField, by name. */
GPtrArray *fields_of(Store *store, Id sheet);
/* Sets or clears one. It keeps the spelling that its name has on any other sheet. */
void fields_put(Store *store, Id sheet, const OwnField *field);
/* The name of each that any sheet has, as strings. */
GPtrArray *fields_names(Store *store);
