#include "model/report.h"

int round_step(int span, int most)
{
    static const int leads[] = {1, 2, 5};
    for (gint64 power = 1;; power *= 10)
        for (gsize i = 0; i < G_N_ELEMENTS(leads); i++)
            if (leads[i] * power * most >= span)
                return (int)(leads[i] * power);
}
