/* Markdown, with its front matter, and JSON. The input's first byte chooses the format and the
 * flags; the rest is the file. */
#include "fuzz.h"
#include "tables.h"

#include <glib/gstdio.h>

void fuzz(Arena *arena, const char *bytes, gsize size)
{
    if (size == 0)
        return;
    g_autofree char *path = NULL;
    g_close(g_file_open_tmp("muster-fuzz-XXXXXX", &path, NULL), NULL);
    g_assert_true(g_file_set_contents_full(path, bytes + 1, (gssize)size - 1, 0, 0600, NULL));
    fuzz_read_table(arena, path, (guchar)*bytes % 2 ? FILE_JSON : FILE_MARKDOWN,
                    (guchar)*bytes / 2);
    g_remove(path);
}
