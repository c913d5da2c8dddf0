#include "import/memo.h"

#include <string.h>

enum { MOST_TEXTS = 1 << 16, TEXT_MOST_BYTES = 100 };

typedef struct {
    gint64 meaning;
    char text[];
} Remembered;

GHashTable *memo_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
}

gboolean memo_find(GHashTable *memo, const char *text, gint64 *meaning)
{
    const Remembered *known = g_hash_table_lookup(memo, text);
    if (known)
        *meaning = known->meaning;
    return known != NULL;
}

void memo_keep(GHashTable *memo, const char *text, gint64 meaning)
{
    gsize size = strlen(text) + 1;
    if (size > TEXT_MOST_BYTES)
        return;
    if (g_hash_table_size(memo) == MOST_TEXTS)
        g_hash_table_remove_all(memo);
    Remembered *fresh = g_malloc(sizeof(Remembered) + size);
    fresh->meaning = meaning;
    memcpy(fresh->text, text, size);
    g_hash_table_replace(memo, fresh->text, fresh);
}
