#include "model/ledger.h"

Keyword ENTRY_KINDS[] = {"hired", "transfer", "level",   "adjust", "service", "leave",
                         "keep",  "abuse",    "neglect", "pay",    NULL};
