/* The input's first byte chooses the format and the flags. The rest is a zip file, or else the
 * members of one, parted by zero bytes, since a changed zip file would only fail its checksum. */
#include "fuzz.h"
#include "tables.h"

#include <glib/gstdio.h>
#include <minizip/zip.h>
#include <string.h>

enum { XLSX, ODS, ANY_ZIP, PACKINGS };

static void pack(const char *path, const char *const *members, const char *bytes, gsize size)
{
    zipFile zip = zipOpen(path, APPEND_STATUS_CREATE);
    for (const char *at = bytes; *members && at <= bytes + size; members++, at += strlen(at) + 1) {
        g_assert_cmpint(zipOpenNewFileInZip(zip, *members, NULL, NULL, 0, NULL, 0, NULL, 0, 0), ==,
                        ZIP_OK);
        zipWriteInFileInZip(zip, at, (unsigned)strlen(at));
        zipCloseFileInZip(zip);
    }
    zipClose(zip, NULL);
}

void fuzz(Arena *arena, const char *bytes, gsize size)
{
    static const char *const xlsx[] = {"xl/s1.xml",
                                       "xl/s2.xml",
                                       "xl/sharedStrings.xml",
                                       "xl/styles.xml",
                                       "xl/workbook.xml",
                                       "xl/_rels/workbook.xml.rels",
                                       "_rels/.rels",
                                       NULL};
    static const char *const ods[] = {"content.xml", "styles.xml", "meta.xml", NULL};
    if (size == 0)
        return;
    int kind = (guchar)*bytes % PACKINGS;
    g_autofree char *path = NULL;
    g_close(g_file_open_tmp("muster-fuzz-XXXXXX", &path, NULL), NULL);
    if (kind == ANY_ZIP)
        g_assert_true(g_file_set_contents_full(path, bytes + 1, (gssize)size - 1, 0, 0600, NULL));
    else
        pack(path, kind == XLSX ? xlsx : ods, bytes + 1, size - 1);
    fuzz_read_table(arena, path, FILE_XLSX, (guchar)*bytes / PACKINGS);
    g_remove(path);
}
