/* Keeping what is secret from the players. */
#pragma once

#include "store/failure.h"

/* Takes every secret battle and note out of a snapshot, so that nothing read from it afterwards
 * can name or count one. Losses stay, as plain entries. It fails any store but a snapshot. */
void secrets_withhold(Store *store);
