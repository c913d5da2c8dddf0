#include "store/report.h"

#include "store/internal/query.h"

void report_outcomes(Store *store, Date until, OutcomeSink sink, void *data)
{
    g_auto(Query) query =
        QUERY(store,
              "SELECT who, battle, date, result, minor FROM participant WHERE date <= ? "
              "ORDER BY who, date, position",
              INT(until));
    while (query_next(&query))
        sink(column_int(&query, 0),
             &(Outcome){column_int(&query, 1), NULL, column_date(&query, 2),
                        column_word(&query, 3, RESULTS, RESULT_DRAW), column_int(&query, 4) != 0},
             data);
}
