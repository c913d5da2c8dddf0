/* Copying a database whole. In each, `from` is not writing. */
#pragma once

#include "store/internal/connection.h"

/* Copies every page of `from` over `to`, in one transaction of each. A failure is kept by `to`. */
void copy_pages(Store *from, Store *to);
/* Copies it to a new file, never over an existing one. Notices go to `from`. */
gboolean copy_to_file(Store *from, const char *copy, GError **error);
/* A temporary copy, which may have failed, and which goes by the same path in messages. */
Store *copy_to_temporary(Store *from);
