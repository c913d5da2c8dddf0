#include "import/formats/ods.h"

#include "base/error.h"
#include "model/time/calendar.h"

#define CONTENT "content.xml"

enum { SPACES_MOST = 1000 };

typedef struct {
    Workbook *book;
    XmlReader reader;
    GString *text; /* of the cell */
    gboolean by_libreoffice, in_spreadsheet;
    Worksheet *sheet;
    Cells *cells;              /* NULL unless this is the wanted sheet */
    gint64 row, rows, columns; /* the last two are how often the row and the cell repeat */
    gboolean has_value;        /* so that its text, which is only how that is shown, is not read */
    int depth;                 /* within the cell; 0 outside one */
    int aside;                 /* the depth of a comment or a drawing that is open in it, or 0 */
    int paragraphs;
} Ods;

gboolean ods_fits(Archive *archive)
{
    return archive_has(archive, CONTENT);
}

static gint64 repeats(const Element *element, const char *key)
{
    const char *times = element_value(element, key);
    return *times ? CLAMP(g_ascii_strtoll(times, NULL, 10), 1, G_MAXINT) : 1;
}

static void read_date(Ods *ods, const char *value)
{
    char *end = NULL;
    gint64 year = g_ascii_strtoll(value, &end, 10);
    gint64 month = *end == '-' ? g_ascii_strtoll(end + 1, &end, 10) : 0;
    gint64 day = *end == '-' ? g_ascii_strtoll(end + 1, &end, 10) : 0;
    if (ods->by_libreoffice && year >= -YEAR_MOST && year <= YEAR_MOST && month >= 1 &&
        month <= 12 && day >= 1 && day <= 31)
        sheet_date(ods->text, sheet_day((int)year + (year < 0), (int)month, (int)day), TRUE);
    else
        g_string_append_len(ods->text, value, (gssize)strcspn(value, "T"));
}

static void open_cell(Ods *ods, const Element *element)
{
    const char *type = element_value(element, "value-type");
    const char *value = *type == 's' ? "" : element_value(element, "value");
    g_string_truncate(ods->text, 0);
    ods->columns = repeats(element, "number-columns-repeated");
    ods->depth = 1;
    ods->paragraphs = 0;
    if (*value)
        sheet_number(ods->text, value, *type == 'p');
    else if (*type == 'd')
        read_date(ods, element_value(element, "date-value"));
    else if (*type == 'b')
        g_string_assign(ods->text,
                        *element_value(element, "boolean-value") == 't' ? "TRUE" : "FALSE");
    else
        g_string_assign(ods->text, element_value(element, "string-value"));
    ods->has_value = ods->text->len > 0;
}

static void open_in_cell(Ods *ods, const Element *element)
{
    const char *name = element->name;
    gboolean is_paragraph = strcmp(name, "p") == 0;
    if (++ods->depth == 2 && !is_paragraph)
        ods->aside = ods->depth;
    ods->reader.text = ods->aside || ods->has_value ? NULL : ods->text;
    if (!ods->reader.text || ods->text->len > CELL_MOST_BYTES)
        return;
    if (is_paragraph ? ods->paragraphs++ > 0 : strcmp(name, "line-break") == 0)
        g_string_append_c(ods->text, '\n');
    else if (strcmp(name, "tab") == 0)
        g_string_append_c(ods->text, '\t');
    else if (strcmp(name, "s") == 0)
        g_string_append_printf(ods->text, "%*s", (int)MIN(repeats(element, "c"), SPACES_MOST), "");
}

static gboolean open_element(void *data, const Element *element, G_GNUC_UNUSED GError **error)
{
    Ods *ods = data;
    const char *name = element->name;
    if (ods->depth) {
        open_in_cell(ods, element);
    } else if (ods->sheet &&
               (strcmp(name, "table-cell") == 0 || strcmp(name, "covered-table-cell") == 0)) {
        open_cell(ods, element);
    } else if (strcmp(name, "table-row") == 0) {
        ods->rows = repeats(element, "number-rows-repeated");
        if (ods->cells)
            cells_start_row(ods->cells, (int)MIN(ods->row + 1, G_MAXINT / 2));
    } else if (strcmp(name, "table") == 0 && ods->in_spreadsheet) {
        ods->cells = ods->book->sheets->len == ods->book->wanted ? ods->book->cells : NULL;
        ods->sheet = workbook_add_sheet(ods->book, element_value(element, "name"));
        ods->row = 0;
    } else {
        ods->in_spreadsheet |= strcmp(name, "spreadsheet") == 0;
    }
    return TRUE;
}

static gboolean close_element(void *data, const char *name, G_GNUC_UNUSED GError **error)
{
    Ods *ods = data;
    GError **fault = &ods->book->fault;
    gboolean sound = TRUE;
    if (ods->depth) {
        ods->aside = ods->aside == ods->depth ? 0 : ods->aside;
        ods->reader.text = --ods->depth > 1 ? ods->reader.text : NULL;
        ods->sheet->in_use |= ods->text->len > 0;
        sound =
            ods->depth || !ods->cells || cells_add(ods->cells, ods->text->str, ods->columns, fault);
    } else if (strcmp(name, "table-row") == 0) {
        ods->row += ods->rows;
        sound = !ods->cells || cells_end_row(ods->cells, ods->rows, fault);
    }
    ods->cells = sound ? ods->cells : NULL;
    return TRUE;
}

static gboolean open_in_meta(void *data, const Element *element, G_GNUC_UNUSED GError **error)
{
    Ods *ods = data;
    ods->reader.text = g_str_equal(element->name, "generator") ? ods->text : NULL;
    return TRUE;
}

gboolean ods_read(Workbook *book, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    Ods ods = {book, {open_in_meta, NULL, &ods}, text};
    if (archive_has(book->archive, "meta.xml") &&
        !archive_read(book->archive, "meta.xml", &ods.reader, error))
        return FALSE;
    ods.by_libreoffice = strstr(text->str, "LibreOffice") || strstr(text->str, "OpenOffice");
    ods.reader = (XmlReader){open_element, close_element, &ods};
    return archive_read(book->archive, CONTENT, &ods.reader, error) &&
           (ods.in_spreadsheet ||
            REFUSE(error,
                   "this is an OpenDocument file, but no spreadsheet; copy its table into one"));
}
