/* A henchman's liege, level, service and loyalty, counted from his ledger. */
#pragma once

#include "model/roster/ledger.h"

/* Where he stands after the entries up to `until`. If `steps` is not NULL it has room for one
 * Service an entry, and gets where he stood after each. */
Service service_read(const GPtrArray *ledger, Date until, Service *steps);
