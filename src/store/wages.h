/* The terms of wages, and what each wage has come to. */
#pragma once

#include "model/roster/ledger.h"
#include "store/failure.h"

/* Of WageTerms, oldest first. */
GPtrArray *wages_terms(Store *store, Id who);
void wages_add_terms(Store *store, Id who, const WageTerms *terms);
/* Removes those that go with the entry, and returns whether there were any. */
gboolean wages_strike_terms(Store *store, const Entry *entry);
/* For today going back to `day`: takes the terms that an upgrade set back with it. */
void wages_move_back(Store *store, Date day);

/* An account saves reading a long ledger. This is FALSE unless there is one for `day`. */
gboolean wages_account(Store *store, Id who, Date day, Wages *wages);
void wages_save_account(Store *store, Id who, Date day, const Wages *wages);
void wages_forget_account(Store *store, Id who);
