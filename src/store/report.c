#include "store/report.h"

#include "store/internal/query.h"

#define DATED "SELECT date FROM battle WHERE date > ? AND id NOT IN (SELECT battle FROM fight) "

Date report_edge(Store *store, gboolean last)
{
    g_auto(Query) query =
        QUERY(store, last ? DATED "ORDER BY date DESC LIMIT 1" : DATED "ORDER BY date LIMIT 1",
              INT(UNDATED));
    return query_next(&query) ? column_date(&query, 0) : UNDATED;
}

int report_count(Store *store, Date from, Date to)
{
    return (int)RUN(store,
                    "SELECT (SELECT count(*) FROM battle WHERE date >= ?1 AND date < ?2) - "
                    "(SELECT count(*) FROM fight f CROSS JOIN battle b ON b.id = f.battle "
                    "WHERE date >= ?1 AND date < ?2)",
                    INT(from), INT(to));
}

GArray *report_fought(Store *store)
{
    GArray *numbers = g_array_new(FALSE, FALSE, sizeof(Id));
    g_auto(Query) query = query_open(store,
                                     "SELECT id FROM (SELECT DISTINCT battle FROM event) e "
                                     "CROSS JOIN battle b ON b.id = e.battle "
                                     "ORDER BY id IN (SELECT battle FROM fight), date, position",
                                     NULL, 0);
    while (query_next(&query)) {
        Id number = column_int(&query, 0);
        g_array_append_val(numbers, number);
    }
    return numbers;
}
