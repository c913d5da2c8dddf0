/* The input's first byte chooses a format; the rest is the file. For a workbook it is the members
 * instead, parted by zero bytes, since a changed zip file would only fail its checksum. */
#include "fuzz.h"

#include "import/formats/cells.h"
#include "import/formats/format.h"

#include <glib/gstdio.h>
#include <minizip/zip.h>
#include <string.h>

enum { XLSX, ODS, MARKDOWN, JSON, ANY_ZIP, CHOICES };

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

static void check_cells(const Cells *cells)
{
    for (guint i = 0; i < cells->rows->len; i++) {
        const CellRow *row = &g_array_index(cells->rows, CellRow, i);
        const char *text = cells->texts->str + row->start;
        g_assert_true(row->count > 0 && row->count <= ROW_MOST_CELLS);
        for (int cell = 0; cell < row->count; cell++, text += strlen(text) + 1)
            g_assert_true(g_utf8_validate(text, -1, NULL));
    }
}

void fuzz(Arena *arena, const char *bytes, gsize size)
{
    static const FileFormat formats[CHOICES] = {FILE_XLSX, FILE_ODS, FILE_MARKDOWN, FILE_JSON,
                                                FILE_XLSX};
    static const char *const xlsx[] = {
        "xl/worksheets/s1.xml", "xl/sharedStrings.xml",       "xl/styles.xml",
        "xl/workbook.xml",      "xl/_rels/workbook.xml.rels", NULL};
    if (size == 0)
        return;
    int kind = (guchar)*bytes % CHOICES;
    g_autofree char *path = NULL;
    g_close(g_file_open_tmp("muster-fuzz-XXXXXX", &path, NULL), NULL);
    if (kind == XLSX || kind == ODS)
        pack(path, kind == XLSX ? xlsx : (const char *[]){"content.xml", "mimetype", NULL},
             bytes + 1, size - 1);
    else
        g_assert_true(g_file_set_contents_full(path, bytes + 1, (gssize)size - 1, 0, 0600, NULL));
    g_auto(Input) input = {0};
    GError *error = NULL;
    ImportSource source = {.path = path, .format = formats[kind], .content = "leaders"};
    if (fuzz_done(input_open(&input, &source, import_report_new(arena), &error), &error) &&
        input.tables)
        FOR_EACH (const Cells, cells, input.tables)
            check_cells(cells);
    g_remove(path);
}
