/* Which battles are open, whose they are, and which of them the commands of the table mean. */
#pragma once

#include "base/number.h"
#include "store/failure.h"

/* The one that the commands of the table mean, or 0. */
Id open_battle(Store *store);
gboolean open_battles_have(Store *store, Id battle);
/* The one that someone of the roster is in, or 0. */
Id open_battle_of(Store *store, Id who);
/* The one that a party chose or opened last, or 0. */
Id open_battle_of_party(Store *store, Id party);

/* Makes one, or with 0 none, the one that is meant from now on. */
void open_battles_choose(Store *store, Id battle);
/* The same for this command alone. */
void open_battles_visit(Store *store, Id battle);

/* Gives a party the open battles that belong to none, and that any of its members is in. */
void open_battles_adopt(Store *store, Id party);

/* Their ids, oldest first. */
GPtrArray *open_battles_all(Store *store);
