/* Ledgers and the terms of wages. */
#pragma once

#include "model/ledger.h"
#include "store/store.h"

/* Of Entry, by date and then number. */
GPtrArray *ledgers_load(Store *store, Id who);
/* Appends `entry`, which gets its number. */
void ledgers_add(Store *store, Id who, Entry *entry);
/* Saves the date, the liege and the value of an entry that is in the ledger. */
void ledgers_correct(Store *store, Id who, const Entry *entry);
/* Removes an entry; a check that it records stays among the checks. */
void ledgers_strike(Store *store, Id who, int number);

/* Of WageTerms, oldest first. */
GPtrArray *ledgers_terms(Store *store, Id who);
void ledgers_add_terms(Store *store, Id who, const WageTerms *terms);
