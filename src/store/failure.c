#include "store/failure.h"

#include "base/error.h"
#include "store/internal/handle.h"

gboolean store_sound(const Store *store, GError **error)
{
    if (store->failure)
        g_propagate_error(error, g_error_copy(store->failure));
    return !store->failure;
}

void store_fail_damaged(Store *store, const Notice *damage)
{
    if (!store->failure)
        error_set_notice(&store->failure, FAULT_UNSOUND,
                         NOTICE("damaged", damage, store->path, SUGGEST_BARE("doctor")));
}

const Notice *store_damage(const Store *store)
{
    const Notice *damaged = error_of_kind(store->failure, "damaged");
    return damaged ? damaged->values[0].notice : NULL;
}

void store_point_to_restore(Store *store)
{
    const Notice *damaged = error_of_kind(store->failure, "damaged");
    if (damaged)
        error_replace(&store->failure, NOTICE("damaged_past_opening", damaged->values[0],
                                              damaged->values[1], SUGGEST("restore", {NULL})));
}
