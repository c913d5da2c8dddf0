#include "store/secrets.h"

#include "base/error.h"
#include "store/fights.h"
#include "store/internal/query.h"

#define SECRET "(SELECT id FROM temp.secret)"
#define THEIR_CHECKS "(SELECT id FROM morale_check WHERE battle IN " SECRET ")"

void secrets_withhold(Store *store)
{
    if (!store->temporary && !store->failure)
        (void)REFUSE(&store->failure, "secrets can be withheld only from a copy of the campaign");
    store_script(store, "PRAGMA query_only = OFF; CREATE TEMP TABLE secret AS SELECT id FROM "
                        "battle WHERE battle.secret");
    if (query_run(store, "SELECT 1 FROM fight WHERE battle IN " SECRET, NULL, 0))
        fights_close(store);
    store_script(
        store,
        "DELETE FROM event WHERE battle IN " SECRET
        " OR entry IN (SELECT id FROM entry WHERE secret);"
        "DELETE FROM entry WHERE secret OR kind IN ('note', 'broken') AND battle IN " SECRET ";"
        "UPDATE entry SET battle = NULL, note = NULL WHERE battle IN " SECRET ";"
        "UPDATE entry SET morale_check = NULL WHERE morale_check IN " THEIR_CHECKS ";"
        "DELETE FROM check_modifier WHERE morale_check IN " THEIR_CHECKS ";"
        "DELETE FROM morale_check WHERE battle IN " SECRET ";"
        "DELETE FROM participant WHERE battle IN " SECRET ";"
        "DELETE FROM battle_group WHERE battle IN " SECRET ";"
        "DELETE FROM battle WHERE id IN " SECRET "; PRAGMA query_only = ON");
}
