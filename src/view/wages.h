/* The payroll, payments, and the passing of time. */
#pragma once

#include "model/results.h"
#include "view/output/out.h"

/* `payroll` is of Earner, by liege. */
void view_payroll(Out *out, const GPtrArray *payroll);
/* `payments` are of Payment. */
void view_payments(Out *out, const GPtrArray *payments);
/* `due` is of Payment: the wages that fell due on the way to today. It may be NULL. */
void view_today(Out *out, const GPtrArray *due);
