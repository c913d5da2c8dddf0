#include "store/failure.h"

#include "base/error.h"
#include "store/internal/handle.h"

gboolean store_sound(const Store *store, GError **error)
{
    if (store->failure)
        g_propagate_error(error, g_error_copy(store->failure));
    return !store->failure;
}

void store_damaged(Store *store, const char *format, ...)
{
    if (store->failure)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *what = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_set_error(&store->failure, MUSTER_ERROR, FAULT_UNSOUND,
                "%s is damaged: %s; `muster doctor` says what to do", store->path, what);
}
