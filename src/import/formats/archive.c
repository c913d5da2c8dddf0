#include "import/formats/archive.h"

#include "base/error.h"
#include "base/file.h"
#include "import/formats/cells.h"
#include "import/text.h"

#include <unzip.h>

enum { BLOCK = 1 << 16, DEEPEST = 100, PIECE_MOST_BYTES = 8 * CELL_MOST_BYTES, ANY_CASE = 2 };

#define DAMAGED                                                                                    \
    "the workbook is damaged, or is protected by a password; open it in your spreadsheet and "     \
    "save it again"

struct Archive {
    unzFile zip;
};

gboolean archive_fits(const char *path)
{
    char start[2];
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
           file_read_start(path, start, sizeof start) == sizeof start &&
           memcmp(start, "PK", sizeof start) == 0;
}

static void *open_file(G_GNUC_UNUSED void *data, const void *path, G_GNUC_UNUSED int mode)
{
    return file_open(path, "r");
}

static gboolean check_size(unzFile zip, GError **error)
{
    guint64 total = 0;
    int code = unzGoToFirstFile(zip);
    for (unz_file_info64 about; code == UNZ_OK && total <= FILE_MOST_BYTES;
         code = unzGoToNextFile(zip)) {
        if (unzGetCurrentFileInfo64(zip, &about, NULL, 0, NULL, 0, NULL, 0) != UNZ_OK)
            break;
        total += MIN(about.uncompressed_size, (guint64)FILE_MOST_BYTES + 1);
    }
    if (total > FILE_MOST_BYTES)
        return REFUSE(error,
                      "the workbook unpacks to over 1 GiB; save the sheet as CSV, or split it");
    return code == UNZ_END_OF_LIST_OF_FILE || REFUSE(error, DAMAGED);
}

Archive *archive_open(const char *path, GError **error)
{
    zlib_filefunc64_def functions;
    fill_fopen64_filefunc(&functions);
    functions.zopen64_file = open_file;
    unzFile zip = unzOpen2_64(path, &functions);
    if (!zip)
        return REFUSE_NULL(error, DAMAGED);
    g_autoptr(Archive) archive = g_new(Archive, 1);
    archive->zip = zip;
    return check_size(zip, error) ? g_steal_pointer(&archive) : NULL;
}

void archive_close(Archive *archive)
{
    unzClose(archive->zip);
    g_free(archive);
}

gboolean archive_has(Archive *archive, const char *member)
{
    return unzLocateFile(archive->zip, member, ANY_CASE) == UNZ_OK;
}

static const char *without_prefix(const char *name)
{
    const char *colon = strchr(name, ':');
    return colon ? colon + 1 : name;
}

const char *element_value(const Element *element, const char *key)
{
    for (int i = 0; element->keys[i]; i++)
        if (strcmp(without_prefix(element->keys[i]), key) == 0)
            return element->values[i];
    return "";
}

typedef struct {
    XmlReader *reader;
    int depth;
    gsize unbroken; /* bytes since an element last opened, which GMarkup may be holding */
} Parsing;

static void open_element(G_GNUC_UNUSED GMarkupParseContext *context, const char *name,
                         const char **keys, const char **values, void *data, GError **error)
{
    Parsing *parsing = data;
    parsing->unbroken = 0;
    if (++parsing->depth > DEEPEST)
        (void)REFUSE(error, DAMAGED);
    else if (!parsing->reader->done)
        parsing->reader->open(parsing->reader->data, &(Element){without_prefix(name), keys, values},
                              error);
}

static void close_element(G_GNUC_UNUSED GMarkupParseContext *context, const char *name, void *data,
                          GError **error)
{
    Parsing *parsing = data;
    parsing->depth--;
    if (parsing->reader->close && !parsing->reader->done)
        parsing->reader->close(parsing->reader->data, without_prefix(name), error);
}

static void take_text(G_GNUC_UNUSED GMarkupParseContext *context, const char *text, gsize length,
                      void *data, GError **error)
{
    GString *into = ((Parsing *)data)->reader->text;
    if (into && (into->len + length > PIECE_MOST_BYTES || !g_utf8_validate_len(text, length, NULL)))
        (void)REFUSE(error, "a cell is over 1 MiB, or is not text");
    else if (into)
        g_string_append_len(into, text, (gssize)length);
}

static gboolean parse_member(Archive *archive, XmlReader *reader, GError **error)
{
    static const GMarkupParser parser = {open_element, close_element, take_text};
    Parsing parsing = {reader};
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &parsing, NULL);
    g_autofree char *block = g_malloc(BLOCK);
    for (gboolean first = TRUE; !reader->done; first = FALSE) {
        int length = unzReadCurrentFile(archive->zip, block, BLOCK);
        if (length == 0)
            return g_markup_parse_context_end_parse(context, error) &&
                   (unzCloseCurrentFile(archive->zip) == UNZ_OK || REFUSE(error, DAMAGED));
        parsing.unbroken += BLOCK;
        if (length < 0 || parsing.unbroken > PIECE_MOST_BYTES)
            return REFUSE(error, length < 0 ? DAMAGED : "a cell is over 1 MiB; shorten it");
        /* A byte order mark may come first. */
        const char *start = first ? memchr(block, '<', (gsize)length) : NULL;
        start = start ? start : block;
        if (!g_markup_parse_context_parse(context, start, block + length - start, error))
            return FALSE;
    }
    return TRUE;
}

gboolean archive_read(Archive *archive, const char *member, XmlReader *reader, GError **error)
{
    if (!archive_has(archive, member) || unzOpenCurrentFile(archive->zip) != UNZ_OK)
        return REFUSE(error, DAMAGED);
    g_autoptr(GError) fault = NULL;
    gboolean read = parse_member(archive, reader, &fault);
    unzCloseCurrentFile(archive->zip);
    return read || REFUSE(error, "%s", fault->domain == MUSTER_ERROR ? fault->message : DAMAGED);
}
