/* The chronicle, as one HTML page that has no script and fetches nothing. */
#pragma once

#include "model/report.h"
#include "view/output/out.h"

/* `out` is of text. Without secrets the page has none of their words or styles either. */
void view_report(Out *out, const Chronicle *chronicle);
