#include "campaign/bookmark.h"

#include "store/store.h"

void bookmark_clear(Bookmark *bookmark)
{
    g_clear_pointer(&bookmark->store, store_close);
}
