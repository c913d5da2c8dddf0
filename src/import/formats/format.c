#include "import/formats/format.h"

#include "base/error.h"
#include "base/file.h"
#include "import/formats/archive.h"
#include "import/formats/cells.h"
#include "import/formats/json.h"
#include "import/formats/markdown.h"
#include "import/formats/workbook.h"

enum { WHOLE_MOST_BYTES = 1 << 27, SAMPLE_BYTES = 4096 };

void input_clear(Input *input)
{
    g_clear_pointer(&input->text, text_close);
    g_clear_pointer(&input->tables, g_ptr_array_unref);
}

static FileFormat format_of(const ImportSource *source)
{
    static const struct {
        const char *extension;
        FileFormat format;
    } known[] = {{".xlsx", FILE_XLSX},         {".xlsm", FILE_XLSX},
                 {".ods", FILE_ODS},           {".md", FILE_MARKDOWN},
                 {".markdown", FILE_MARKDOWN}, {".json", FILE_JSON},
                 {".jsonl", FILE_JSON},        {".db", FILE_JSON}};
    const char *extension = strrchr(source->path, '.');
    for (gsize i = 0; source->format == FILE_ANY && extension && i < G_N_ELEMENTS(known); i++)
        if (g_ascii_strcasecmp(extension, known[i].extension) == 0)
            return known[i].format;
    return source->format;
}

static GString *read_whole(Text *text, GError **error)
{
    g_autoptr(GString) whole = g_string_new(NULL);
    for (const char *part = NULL; (part = text_at(text, whole->len, FALSE, error));) {
        gint64 done = 0;
        gint64 total = 0;
        text_progress(text, &done, &total);
        if (MAX(done, total) > WHOLE_MOST_BYTES)
            return REFUSE_NULL(
                error, "only a CSV file can be over 128 MiB; split this one, or save it as CSV");
        if (!*part)
            return g_steal_pointer(&whole);
        g_string_append(whole, part);
    }
    return NULL;
}

static gboolean take_table(Input *input, Cells *cells)
{
    if (cells)
        g_ptr_array_add(input->tables, cells);
    return cells != NULL;
}

/* Leaves the text to be read as CSV, where it is not of that format. */
static gboolean read_as(Input *input, FileFormat format, GError **error)
{
    const char *start = text_at(input->text, 0, FALSE, NULL);
    if (!start || (format != FILE_MARKDOWN && !json_table_fits(start)))
        return TRUE;
    g_autoptr(GString) whole = read_whole(input->text, error);
    if (!whole || !(format == FILE_MARKDOWN ? markdown_read(whole->str, input->tables, error)
                                            : take_table(input, json_table_read(whole, error))))
        return FALSE;
    if (input->tables->len)
        g_clear_pointer(&input->text, text_close);
    return TRUE;
}

gboolean input_open(Input *input, const ImportSource *source, ImportReport *report, GError **error)
{
    FileFormat format = format_of(source);
    gboolean is_workbook = format == FILE_XLSX || format == FILE_ODS;
    input->tables = g_ptr_array_new_with_free_func((GDestroyNotify)cells_free);
    if (is_workbook && g_str_equal(source->path, "-"))
        return REFUSE(error, "a workbook cannot be read from stdin; name its file");
    if (is_workbook && archive_fits(source->path))
        return (!source->encoding ||
                REFUSE(
                    error,
                    "--encoding is for text files, and a workbook knows its own; leave it out")) &&
               take_table(input, workbook_read(source, report, error));
    input->text = text_open(source->path, source->encoding, error);
    if (!input->text)
        return FALSE;
    if (source->sheet)
        return REFUSE(error, "--sheet is for a workbook, and this file is not one; leave it out");
    return format == FILE_ANY || format == FILE_CSV || is_workbook || read_as(input, format, error);
}

void input_name_format(const Input *input, const ImportSource *source, GError **error)
{
    static const char *const others[][2] = {
        {"^PK\\x03\\x04",
         "a workbook or another zip file; for a workbook, add --format xlsx or --format ods"},
        {"^\\xD0\\xCF\\x11\\xE0",
         "an old Excel file, or one with a password; save it as .xlsx or as CSV"},
        {"^%PDF", "a PDF file; copy its table into a spreadsheet"},
        {"^SQLite format 3",
         "an SQLite database; export its table as CSV, or for a campaign use `muster restore`"},
        {"^\\x1F\\x8B", "a compressed file; unpack it first"},
        {"^\\{\\\\rtf", "a rich text file; copy its table into a spreadsheet"},
        {"(?i)^\\s*<(!doctype html|html|table)", "an HTML file; copy its table into a spreadsheet"},
        {"^\\s*<[?\\w]", "an XML file; save it as .xlsx, .ods or CSV"},
        {"^\\s*(\\{\\s*\"|\\[\\s*\\{)", "a JSON file; add --format json"},
        {"\\|.*\\n[ :|-]*-[ :-]*\\|", "a Markdown file; add --format md"},
        {"^(#.*\\n|\\s*\\n)*(---\\s*\\n|- +[\\w ]+: |[\\w-]+:( [^,;\\t\\n]*)?\\r?\\n[ -]*[\\w "
         "-]+:)",
         "a YAML file, which muster cannot read; save its table as CSV or JSON"}};
    if (!input->text)
        return;
    char sample[SAMPLE_BYTES + 1] = "";
    const char *start = g_file_test(source->path, G_FILE_TEST_IS_REGULAR) &&
                                file_read_start(source->path, sample, SAMPLE_BYTES) > 0
                            ? sample
                            : text_at(input->text, 0, FALSE, NULL);
    const char *what = NULL;
    for (gsize i = 0; start && !what && i < G_N_ELEMENTS(others); i++)
        what = g_regex_match_simple(others[i][0], start, G_REGEX_RAW, 0) ? others[i][1] : NULL;
    if (start && format_of(source) == FILE_MARKDOWN && !strchr(start, ','))
        what = "a Markdown file with no table in it; a table has a line of headings between bars, "
               "and under it a line such as |---|---|";
    if (!what)
        return;
    g_clear_error(error);
    (void)REFUSE(error, "this is %s", what);
}
